#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "messages/problems.hpp"
#include "src/advice/warnings.hpp"

namespace populace {

/// Collects as many warnings as a file may have errors, and then one that says there are more.
/// What concerns a preset's value is said once, at the preset. That such a value does nothing is
/// said only if it holds for every spawner that takes it.
class WarningList {
 public:
  explicit WarningList(const WorldSources& sources) : sources_{&sources} {}

  /// `path` is in the joined world.
  void add(WarningCode code, const FieldPath& path, std::string cause);
  /// Its path is already within its file.
  void add(Warning warning);

  [[nodiscard]] bool full() const { return warnings_.size() > max_problems; }
  std::vector<Warning> take();

 private:
  struct Repeats {
    std::size_t index = 0;    ///< in `warnings_`
    std::size_t awaited = 0;  ///< repeats still needed for the warning to be kept
  };

  const WorldSources* sources_;
  std::vector<Warning> warnings_;
  std::map<std::tuple<std::size_t, std::string, std::string>, Repeats> in_presets_;
};

}  // namespace populace
