#pragma once

#include <populace/options.hpp>

#include "src/advice/field_table.hpp"
#include "src/advice/warning_list.hpp"

namespace populace {

/// Warns of fields that are set, but that other fields leave with nothing to do. The cases are the
/// rows of the tables in the ignored_*.cpp files.
class IgnoredFieldAdvisor {
 public:
  explicit IgnoredFieldAdvisor(const SpawnerOptions& world);

  /// The top level with its terrain, but not its lists.
  void review(const SpawnerOptions& world, WarningList& warnings) const;
  void review(const ZoneDefinition& zone, const FieldPath& path, WarningList& warnings) const;
  void review(const SpawnerDefinition& spawner, const FieldPath& path, WarningList& warnings) const;
  void review(const Lair& lair, const FieldPath& path, WarningList& warnings) const;
  void review(const GarrisonDefinition& garrison, const FieldPath& path,
              WarningList& warnings) const;
  /// Without its waves.
  void review(const EncounterDefinition& encounter, const FieldPath& path,
              WarningList& warnings) const;
  /// `content` is a spawner of the same things in the same places.
  void review(const WaveDefinition& wave, const SpawnerDefinition& content, const FieldPath& path,
              WarningList& warnings) const;

 private:
  FieldContext context_;
};

}  // namespace populace
