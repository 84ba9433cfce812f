#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

namespace populace {

/// Finds names that are distinct to populace, but the same to a reader: they differ only in letter
/// case, spacing, punctuation or how Unicode spells them. It keeps views of the names it is given.
class NearMisses {
 public:
  /// A declared name is never a near miss.
  void declare(std::string_view name);

  /// Answers the declared or earlier name that `name` looks like, if it is another.
  std::optional<std::string_view> use(std::string_view name);

 private:
  std::set<std::string_view> declared_;
  std::unordered_map<std::string, std::string_view> first_by_look_;
};

}  // namespace populace
