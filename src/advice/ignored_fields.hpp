#pragma once

#include <populace/options.hpp>

#include "src/advice/warning_list.hpp"
#include "src/rules/calendar.hpp"

namespace populace {

/// Warns of fields that are set, but that other fields leave with nothing to do. The cases are the
/// rows of the tables in ignored_fields.cpp.
class IgnoredFieldAdvisor {
 public:
  /// What a row may know beside its own definition.
  struct FieldContext {
    Calendar calendar;
    bool world_has_towns = false;  ///< on the top-level terrain
    bool has_buildings = false;    ///< on any terrain
  };

  explicit IgnoredFieldAdvisor(const SpawnerOptions& world);

  /// The top level with its terrain, but not its lists.
  void review(const SpawnerOptions& world, WarningList& warnings) const;
  void review(const ZoneDefinition& zone, const FieldPath& path, WarningList& warnings) const;
  void review(const SpawnerDefinition& spawner, const FieldPath& path, WarningList& warnings) const;
  void review(const GarrisonDefinition& garrison, const FieldPath& path,
              WarningList& warnings) const;

 private:
  FieldContext context_;
};

}  // namespace populace
