#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace populace {

/// Which fields of a world's spawners came from which presets.
struct Inheritance {
  struct Preset {
    std::size_t file = 0;
    std::string path{};                            ///< within that file
    bool used = false;                             ///< by a spawner, perhaps through other presets
    std::map<std::uint32_t, std::size_t> heirs{};  ///< how many spawners take each field from it
  };

  struct Field {
    std::uint32_t spawner = 0;  ///< in the joined list
    std::uint32_t field = 0;    ///< in `spawner_field_names`
    std::uint32_t preset = 0;

    auto operator<=>(const Field&) const = default;
  };

  std::vector<Preset> presets{};
  std::vector<Field> fields{};  ///< sorted
};

}  // namespace populace
