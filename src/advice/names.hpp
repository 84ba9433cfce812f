#pragma once

#include <populace/options.hpp>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "src/advice/near_misses.hpp"
#include "src/advice/typos.hpp"
#include "src/advice/warning_list.hpp"

namespace populace {

/// Warns of zones, tags and flags that are likely misspelt, and of flags that nothing can set
/// first. It keeps views into the world.
class NameAdvisor {
 public:
  NameAdvisor(const SpawnerOptions& world, WarningList& warnings);

  void review_zone(std::string_view zone, const FieldPath& path);
  void review_tags(const std::vector<std::string>& tags, const FieldPath& path);
  /// One that is read.
  void review_flag(std::string_view flag, const FieldPath& path);
  void review_flags(const When& when, const FieldPath& path);

 private:
  /// Answers whether it warned.
  bool review_name(NearMisses& names, std::string_view name, const FieldPath& path);
  void report_deadlock(std::string_view flag, const FieldPath& path);

  WarningList* warnings_;
  NearMisses zones_;
  NearMisses tags_;
  NearMisses flags_;
  NearMisses player_flags_;
  TypoFinder set_flags_;
  std::set<std::string_view> deadlocked_;
};

}  // namespace populace
