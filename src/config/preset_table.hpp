#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/config/world_part.hpp"

namespace populace {

/// The presets of all parts, and what each takes from the others. A preset is resolved once,
/// however many name it. Problems go to the parts, which must outlive this.
class PresetTable {
 public:
  /// For each field of a spawner, the preset that gives it.
  using Givers = std::array<std::optional<std::uint32_t>, spawner_field_names.size()>;

  struct Resolution {
    Givers givers{};
    std::size_t depth = 0;  ///< the most presets in a row, of which each names the next
  };

  struct Preset {
    std::string_view name{};
    std::size_t part = 0;
    std::string path{};  ///< within its part
    const WrittenSpawner* written = nullptr;
    bool visited = false;
    std::optional<Resolution> resolution{};
  };

  explicit PresetTable(std::vector<WorldPart>& parts);

  /// What a `preset` field at `path` stands for. Nothing if it leads to an error.
  std::optional<Resolution> resolve(const PresetNames& names, std::size_t part,
                                    const FieldPath& path);
  /// Finds the errors of the presets that nothing has named.
  void resolve_the_rest();

  [[nodiscard]] const std::vector<Preset>& presets() const { return presets_; }

 private:
  void add(std::string_view name, const WrittenSpawner& written, std::size_t part);
  void visit(std::uint32_t index);
  const Resolution* follow(const std::string& name, std::size_t part, const FieldPath& path);
  void report_unknown(const std::string& name, std::size_t part, const FieldPath& path);

  std::vector<WorldPart>* parts_;
  std::vector<Preset> presets_;
  std::map<std::string_view, std::uint32_t> by_name_;
  std::vector<std::string_view> chain_;       ///< the presets that are being resolved
  std::map<std::string, std::string> hints_;  ///< by unknown name
};

}  // namespace populace
