#include "src/schema/field_notes.hpp"

#include <populace/limits.hpp>

#include "src/config/world_part.hpp"
#include "src/rules/spawning/rule_list.hpp"

namespace populace {

// A table reads best with a row to a line.
// clang-format off

template <>
FieldNotes field_notes<WorldFileFields>() {
  return {
      {"default_respawn_seconds", "The delay of spawners that have none of their own.", bounds::interval},
      {"placement_attempts", "Candidate points for one spawn. Less than 1 counts as 1.", {.most = limits::attempts}},
      {"tick_seconds", "The shortest wait before a refused spawn is tried again.", bounds::interval},
      {"seed", "The root of every random stream. Without it, a random one is drawn; simulate uses 1."},
      {"max_entities", "The most slots of all spawners, instances, sets and jobs together.", bounds::from_zero},
      {"resend_seconds", "How long an order to the world may go unanswered before it is repeated.", bounds::interval},
      {"refusals_per_round", "Refusals in a row after which an unpaced set waits for the next tick.", bounds::count_from_one},
      {"yield_operations", "How much a garrison job does before it lets other work run.", {.least = 1}},
      {"kept_jobs", "Finished jobs whose records are kept, beside those still spawned.", bounds::from_zero},
      {"kept_events", "Recent events from which a reader can resume.", bounds::count},
      {"kept_requests", "Recent answers kept for commands that carry a request_id.", bounds::count},
      {"flush_seconds", "How often a game clock with runs_while_down: false is stored.", bounds::interval},
      {"spawn_budget", "The most spawns per tick in one zone or instance. 0 means no limit.", {.least = 0, .most = limits::count}},
      {"clock", "The game's days, weeks and phases."},
      {"terrain", "The ground of every zone that has none of its own."},
      {"zones", "Zones that have a terrain, a polygon or a side. Others need no declaring."},
      {"populations", "Spawners, each of which keeps a number of entities alive."},
      {"bosses", "Unique entities that count down in game days and take turns between lairs."},
      {"garrisons", "Templates for forces, which commands lay out around a point or in towns."},
      {"include", "More world files, or folders of them, relative to this file. Their lists are appended."}};
}

template <>
FieldNotes field_notes<ClockOptions>() {
  return {
      {"day_seconds", "Real seconds in a game day, at speed 1.", bounds::interval},
      {"speed", "How fast game time runs, up to day_seconds. 0 pauses it.", bounds::from_zero},
      {"start_day", "The day on which a new world begins.", bounds::quantity_from_one},
      {"start_time", "The time of day at which a new world begins, as HH:MM."},
      {"weekdays", "The names of the days of a week. Day 1 is the first."},
      {"phases", "Each phase's name, with the HH:MM at which it begins. It lasts until the next."},
      {"runs_while_down", "If false, game time stands still while the service is down."}};
}

template <>
FieldNotes field_notes<Vec2>() {
  return {
      {"x", "On the ground.", bounds::coordinate},
      {"z", "On the ground.", bounds::coordinate}};
}

template <>
FieldNotes field_notes<TerrainDefinition>() {
  return {
      {"no_go", "Polygons in which nothing spawns. Each is a list of [x, z] corners."},
      {"mask", "A picture of surface types. Nothing spawns on its no_go values, or outside it."},
      {"buildings", "A CSV file with the columns x, z and optionally radius. Garrisons keep clear of these."},
      {"towns", "How to find towns among the buildings, or else a list of towns."}};
}

template <>
FieldNotes field_notes<Mask>() {
  return {
      {"image", "An 8-bit grey PNG or PGM, relative to this file. Columns run toward +x, rows toward +z."},
      {"x", "Of the corner of the first pixel.", bounds::coordinate},
      {"z", "Of the corner of the first pixel.", bounds::coordinate},
      {"cell", "The side of one pixel on the ground.", bounds::length},
      {"no_go", "The grey values on which nothing spawns.", {.least = 0, .most = 255}}};
}

template <>
FieldNotes field_notes<TownSearch>() {
  return {
      {"distance", "How close buildings must be to count as neighbours.", bounds::length},
      {"min_buildings", "How many neighbours, itself included, make a building the core of a town.", bounds::quantity_from_one}};
}

template <>
FieldNotes field_notes<TownDefinition>() {
  return {
      {"name", "Unique on this terrain."},
      {"x", "Of the town's centre.", bounds::coordinate},
      {"z", "Of the town's centre.", bounds::coordinate},
      {"radius", "The town's size. Its garrison spreads up to twice as far.", bounds::distance}};
}

template <>
FieldNotes field_notes<ZoneDefinition>() {
  return {
      {"name", "As spawners give it in their zone."},
      {"polygon", "The towns inside these [x, z] corners belong to the zone. Spawners are not confined by them."},
      {"side", "Whose garrisons its towns get."},
      {"terrain", "Replaces the top-level terrain in this zone."}};
}

template <>
FieldNotes field_notes<SpawnerDefinition>() {
  return {
      {"name", "Unique among spawners and bosses, and must not begin with job-. By default it is made of zone, kind and place."},
      {"zone", "The map or area of the game in which it spawns. Any text."},
      {"instance", "Must be 0 in a world file. Use instance_template for instances."},
      {"instance_template", "Populates every instance of the zone, and not the zone itself."},
      {"count", "How many entities it keeps alive. Each has its own respawn timer.", bounds::count},
      {"x", "Of the disc's centre.", bounds::coordinate},
      {"z", "Of the disc's centre.", bounds::coordinate},
      {"radius", "Of the disc, or of the scatter around each of the points.", bounds::distance},
      {"points", "Fixed places, instead of the disc. Free ones are used first."},
      {"polygon", "An area of [x, z] corners, covered evenly, instead of the disc or points."},
      {"y", "The height, handed to the game.", bounds::coordinate},
      {"facing", "The heading, handed to the game.", bounds::coordinate},
      {"kind", "What to spawn, handed to the game."},
      {"kinds", "Instead of kind: each spawn draws one of these by weight."},
      {"appearance", "Any JSON up to 64 KiB, handed to the game."},
      {"respawn_seconds", "Real seconds from a removal to the next spawn. 0 uses default_respawn_seconds.", rule::RespawnTimer::range},
      {"respawn_jitter_seconds", "Up to this much is added to each delay, at random.", rule::RespawnTimer::range},
      {"respawn", "Instead of respawn_seconds, what follows a defeat: never, next_window, or a wait on the game clock."},
      {"when", "The times and story flags for which it is open. Closing despawns its entities."},
      {"cleared_flag", "A flag that is set when a defeat leaves it with no entity."},
      {"chance", "Rolled for each fresh spawn. A slot that loses waits as after a defeat.", rule::Chance::range},
      {"proximity", "Its entities exist only while a player is in the zone, or within a distance."},
      {"avoid_players", "Nothing spawns closer than this to a player.", rule::AvoidPlayers::range},
      {"forget_after_seconds", "How long an unloaded entity is remembered. By default, for good.", rule::ForgetAfter::range},
      {"chance_step", "Added to a slot's chance for each roll that it has lost since it last won.", rule::ChanceStep::range}};
}

template <>
FieldNotes field_notes<SpawnPoint>() {
  return {
      {"x", "On the ground.", bounds::coordinate},
      {"z", "On the ground.", bounds::coordinate},
      {"y", "The height here. By default, the spawner's.", bounds::coordinate},
      {"facing", "The heading here. By default, the spawner's.", bounds::coordinate},
      {"kind", "What spawns here, instead of the spawner's kind or kinds."}};
}

template <>
FieldNotes field_notes<WeightedKind>() {
  return {
      {"kind", "What to spawn, handed to the game."},
      {"weight", "Relative to the other kinds'. 0 is never drawn.", bounds::distance},
      {"max", "It is drawn only while fewer than this are alive.", bounds::quantity},
      {"appearance", "Any JSON up to 64 KiB, instead of the spawner's."}};
}

template <>
FieldNotes field_notes<RespawnAfter>() {
  return {
      {"game_hours", "Waits this long on the game clock. Give this or days.", rule::RespawnOnClock::hours_range},
      {"days", "Waits for this many midnights. Give this or game_hours.", rule::RespawnOnClock::days_range}};
}

template <>
FieldNotes field_notes<When>() {
  return {
      {"times", "Open in any of these phases, such as night, or windows, such as 22:00-04:30."},
      {"days", "Open on any of these weekdays. A window counts for the day on which it begins."},
      {"flags", "Open while all of these flags are set."},
      {"unless", "Open while none of these flags is set."},
      {"player_flags", "Loaded while some player in the zone holds all of these flags."}};
}

template <>
FieldNotes field_notes<PlayerWithin>() {
  return {
      {"load", "Loads when a player is this close to its area.", rule::PlayerInRange::range},
      {"unload", "Unloads when no player is this close. At least load; by default 1.25 times that.", rule::PlayerInRange::range}};
}

template <>
FieldNotes field_notes<BossDefinition>() {
  return {
      {"name", "Unique among spawners and bosses.", {}, Need::given},
      {"kind", "What to spawn, handed to the game."},
      {"appearance", "Any JSON up to 64 KiB, handed to the game."},
      {"enabled", "If false, it neither counts down nor spawns."},
      {"respawn_days", "Game days from a defeat to its return.", bounds::days},
      {"first_days", "The first countdown. By default respawn_days; with 0 it tries to appear at the start.", {.least = 0, .most = longest_game_days}},
      {"max_power", "Its power starts at 1, and each defeat raises it, up to this.", bounds::quantity_from_one},
      {"lairs", "Where it appears. Each defeat passes the turn to the next.", {}, Need::given}};
}

template <>
FieldNotes field_notes<Lair>() {
  return {
      {"name", "Unique among this boss's lairs."},
      {"zone", "The zone in which it appears."},
      {"x", "Where it appears, if there is no anchor.", bounds::coordinate},
      {"z", "Where it appears, if there is no anchor.", bounds::coordinate},
      {"anchor", "Instead of x and z: one of the game's own entities, under which it lies until it is released."}};
}

template <>
FieldNotes field_notes<GarrisonDefinition>() {
  return {
      {"name", "Unique among garrisons."},
      {"category", "Town commands choose among the templates whose category is town."},
      {"amount", "How many units, before extras: a number or a range.", bounds::count},
      {"radius", "How far from the job's centre a unit may stand: a number or a range. Town commands use the town's size instead.", bounds::distance},
      {"sub_zones", "The clusters that the groups gather in: a number or a range.", bounds::attempts},
      {"group_size", "Units in a group, before extras."},
      {"kinds", "What its units are. Each min is met first, and the rest are drawn by weight."},
      {"extras", "Units that every group gets on top."},
      {"spacing", "The distances that groups and units keep."},
      {"operation_limit", "How many candidates one centre or one unit gets in one search.", bounds::attempts},
      {"seed", "Fixes the layout at each place, whatever the world's seed."},
      {"respawn", "What follows a defeat: never, next_window, or a wait on the game clock. By default, never."},
      {"respawn_seconds", "Instead of respawn: real seconds until a unit is replaced.", rule::RespawnTimer::range},
      {"when", "The times and story flags for which its groups are there."},
      {"proximity", "Its groups exist only while a player is in the zone, or within a distance."}};
}

template <>
FieldNotes field_notes<Spread>() {
  return {
      {"min", "The low end. By default, nominal."},
      {"nominal", "The usual value."},
      {"max", "The high end. By default, nominal."},
      {"nudge", "How far from nominal toward each end a draw may go.", bounds::share}};
}

template <>
FieldNotes field_notes<GroupSize>() {
  return {
      {"min", "The fewest units wanted in a group.", bounds::count_from_one},
      {"max", "The most units in a group. The amount is cut into as few groups as this permits.", bounds::count_from_one}};
}

template <>
FieldNotes field_notes<GarrisonKind>() {
  return {
      {"kind", "What to spawn, handed to the game."},
      {"weight", "Relative to the other kinds'. 0 is never drawn.", bounds::distance},
      {"min", "The fewest in the whole garrison.", bounds::count},
      {"max", "The most in the whole garrison.", bounds::quantity},
      {"appearance", "Any JSON up to 64 KiB, handed to the game."}};
}

template <>
FieldNotes field_notes<Extra>() {
  return {
      {"kind", "What to spawn, handed to the game."},
      {"count", "How many each group gets.", bounds::count}};
}

template <>
FieldNotes field_notes<Spacing>() {
  return {
      {"groups", "The least distance between two groups' centres.", bounds::distance},
      {"units", "The least distance between two units.", bounds::distance},
      {"buildings", "The least distance from a unit to a building's edge.", bounds::distance},
      {"group_radius", "How far a unit may stand from its group's centre.", bounds::distance},
      {"relax", "The share of groups and units that may be given up on cramped ground.", bounds::share}};
}

// clang-format on

}  // namespace populace
