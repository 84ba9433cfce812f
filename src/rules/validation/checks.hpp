#pragma once

// One check for each kind of definition. `path` leads to the part itself.

#include <populace/options.hpp>
#include <vector>

#include "src/rules/validation/checker.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {

void check_polygon(Checker& check, const Polygon& polygon, const FieldPath& path);

void check_clock(Checker& check, const ClockOptions& clock, const FieldPath& path);
void check_speed(Checker& check, double speed, double day_seconds, const FieldPath& path);

/// The fields that belong to rules.
void check_rules(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path);
void check_spawner(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path);
void check_set(Checker& check, const SpawnSetDefinition& set, const FieldPath& path);
void check_encounter(Checker& check, const EncounterDefinition& encounter, const FieldPath& path);
void check_boss(Checker& check, const BossDefinition& boss, const FieldPath& path);

bool check_range(Checker& check, const Range& range, double least, double most,
                 const FieldPath& path);
void check_garrison(Checker& check, const GarrisonDefinition& garrison, const FieldPath& path);

void check_time_zone(Checker& check, const std::string& name, const FieldPath& path);
void check_schedule(Checker& check, const ScheduleDefinition& schedule, const FieldPath& path);

void check_terrain(Checker& check, const TerrainDefinition& terrain, const FieldPath& path);
void check_zone(Checker& check, const ZoneDefinition& zone, const FieldPath& path);

/// The lists that a reload applies, and the clashes of names in them.
void check_lists(Checker& check, const ApplyWorld& world);

}  // namespace populace
