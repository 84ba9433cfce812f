#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace populace {

/// Names spawners by what they are, never by where they stand in the source, so that an edit to one
/// renames no other.
class StableNames {
 public:
  /// `label`, then a short hash of the `details` that tell spawners with one label apart. Exact
  /// twins are numbered, and which of them gets which number makes no difference.
  std::string take(std::string_view label, std::string_view details);

 private:
  std::unordered_map<std::string, int> uses_;
};

}  // namespace populace
