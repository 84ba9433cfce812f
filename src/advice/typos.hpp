#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace populace {

/// Finds the known name that another is one typo from: a character added, left out or changed, or
/// two neighbours swapped. Members of a series, such as `wave_1` and `wave_2`, are no typos of each
/// other. It keeps views of the names it is given.
class TypoFinder {
 public:
  void add(std::string_view name) { known_.insert(name); }

  /// Nothing for a known name. Add all names before the first call.
  std::optional<std::string_view> find_meant(std::string_view name);

 private:
  std::set<std::string_view> known_;
  /// By the hash of each name and of each way to delete one character of it. Two names that are
  /// one typo apart share such a hash, so a lookup need not visit the others.
  std::multimap<std::size_t, std::string_view> by_deletion_;
};

}  // namespace populace
