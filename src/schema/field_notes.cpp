#include "src/schema/field_notes.hpp"

#include <map>
#include <populace/commands.hpp>
#include <populace/limits.hpp>
#include <populace/world_protocol.hpp>
#include <vector>

#include "src/config/world_part.hpp"
#include "src/rules/spawning/rule_list.hpp"

namespace populace {
namespace {

using NotesByStruct = std::map<std::type_index, std::vector<FieldNote>>;

// A table reads best with a row to a line.
// clang-format off

void add_world_file_notes(NotesByStruct& notes) {
  notes[typeid(WorldFileFields)] = {
      {"default_respawn_seconds", "The delay of spawners that have none of their own.", bounds::interval},
      {"placement_attempts", "Candidate points for one spawn. Less than 1 counts as 1.", {.most = limits::attempts}},
      {"tick_seconds", "The shortest wait before a refused spawn is tried again.", bounds::interval},
      {"seed", "The root of every random stream. Without it, a random one is drawn; simulate uses 1."},
      {"max_entities", "The most slots of all spawners, instances, sets and jobs together.", bounds::from_zero},
      {"max_memory_mb", "No garrison job is taken that would lead to more. Without it, it follows from the machine and the limits of the process.", {.least = 1, .most = large_quantity}},
      {"resend_seconds", "How long an order to the world may go unanswered before it is repeated.", bounds::interval},
      {"refusals_per_round", "Refusals in a row after which an unpaced set waits for the next tick.", bounds::count_from_one},
      {"yield_operations", "How much a garrison job does before it lets other work run.", {.least = 1}},
      {"kept_jobs", "Finished jobs whose records are kept, beside those still spawned.", bounds::from_zero},
      {"kept_events", "Recent events from which a reader can resume.", bounds::count},
      {"kept_requests", "Recent answers kept for commands that carry a request_id.", bounds::count},
      {"flush_seconds", "How often a game clock with runs_while_down: false is stored.", bounds::interval},
      {"timer_slack_seconds", "How late a spawner's or set's timer may fire, so that several fire together and cost less.", bounds::slack},
      {"spawn_budget", "The most spawns per tick in one zone or instance. 0 means no limit.", {.least = 0, .most = limits::count}},
      {"clock", "The game's days, weeks and phases."},
      {"terrain", "The ground of every zone that has none of its own."},
      {"zones", "Zones that have a terrain, a polygon or a side. Others need no declaring."},
      {"populations", "Spawners, each of which keeps a number of entities alive."},
      {"bosses", "Unique entities that count down in game days and take turns between lairs."},
      {"garrisons", "Templates for forces, which commands lay out around a point or in towns."},
      {"schedules", "World flags that follow the real calendar. Several for one flag mean any of them.", {}, Need::nothing, Size::list},
      {"time_zone", "An IANA name, such as Europe/Berlin, for the schedules that have none of their own."},
      {"caps", "Each cap's name, with the most entities that its spawners hold together in one zone or instance.", bounds::quantity, Need::nothing, Size::list},
      {"encounters", "Waves that come one after another, once each time that their conditions open."},
      {"include", "More world files, or folders of them, relative to this file. Their lists are appended.", {}, Need::nothing, Size::path},
      {"presets", "Each preset's name, with the fields that it gives to the spawners that name it: any but name."}};

  notes[typeid(ClockOptions)] = {
      {"day_seconds", "Real seconds in a game day, at speed 1.", bounds::interval},
      {"speed", "How fast game time runs, up to day_seconds. 0 pauses it.", bounds::from_zero},
      {"start_day", "The day on which a new world begins.", bounds::quantity_from_one},
      {"start_time", "The time of day at which a new world begins, as HH:MM."},
      {"weekdays", "The names of the days of a week. Day 1 is the first."},
      {"phases", "Each phase's name, with the HH:MM at which it begins. It lasts until the next."},
      {"runs_while_down", "If false, game time stands still while the service is down."}};

  notes[typeid(Vec2)] = {
      {"x", "On the ground.", bounds::coordinate},
      {"z", "On the ground.", bounds::coordinate}};

  notes[typeid(TerrainDefinition)] = {
      {"no_go", "Polygons in which nothing spawns. Each is a list of [x, z] corners."},
      {"mask", "A picture of surface types. Nothing spawns on its no_go values, or outside it."},
      {"buildings", "A CSV file with the columns x, z and optionally radius. Garrisons keep clear of these.", {}, Need::nothing, Size::path},
      {"towns", "How to find towns among the buildings, or else a list of towns."}};

  notes[typeid(Mask)] = {
      {"image", "An 8-bit grey PNG or PGM, relative to this file. Columns run toward +x, rows toward +z.", {}, Need::nothing, Size::path},
      {"x", "Of the corner of the first pixel.", bounds::coordinate},
      {"z", "Of the corner of the first pixel.", bounds::coordinate},
      {"cell", "The side of one pixel on the ground.", bounds::length},
      {"no_go", "The grey values on which nothing spawns.", {.least = 0, .most = 255}}};

  notes[typeid(TownSearch)] = {
      {"distance", "How close buildings must be to count as neighbours.", bounds::length},
      {"min_buildings", "How many neighbours, itself included, make a building the core of a town.", bounds::quantity_from_one}};

  notes[typeid(TownDefinition)] = {
      {"name", "Unique on this terrain."},
      {"x", "Of the town's centre.", bounds::coordinate},
      {"z", "Of the town's centre.", bounds::coordinate},
      {"radius", "The town's size. Its garrison spreads up to twice as far.", bounds::distance}};

  notes[typeid(ZoneDefinition)] = {
      {"name", "As spawners give it in their zone."},
      {"polygon", "The towns inside these [x, z] corners belong to the zone. Spawners are not confined by them."},
      {"side", "Whose garrisons its towns get."},
      {"terrain", "Replaces the top-level terrain in this zone."}};

  notes[typeid(SpawnerDefinition)] = {
      {"name", "Unique among spawners, bosses and encounters, and must not begin with job-. By default it is made of zone, kind and place."},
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
      {"when", "The times and story flags for which it is open. By default, closing despawns its entities."},
      {"cleared_flag", "A flag that is set when a defeat leaves it with no entity."},
      {"chance", "Rolled for each fresh spawn. A slot that loses waits as after a defeat.", rule::Chance::range},
      {"proximity", "Its entities exist only while a player is in the zone, or within a distance."},
      {"avoid_players", "Nothing spawns closer than this to a player.", rule::AvoidPlayers::range},
      {"forget_after_seconds", "How long an unloaded entity is remembered. By default, for good.", rule::ForgetAfter::range},
      {"chance_step", "Added to a slot's chance for each roll that it has lost since it last won.", rule::ChanceStep::range},
      {"tags", "Texts by which commands and reports pick it."},
      {"on_close", "With despawn, closing takes its entities away. With keep, it only stops fresh spawns."},
      {"down_flag", "A flag that is set like cleared_flag, and cleared when it next spawns afresh, is reset or is removed."},
      {"reset_on", "When this flag becomes set, the spawner is reset and its cleared_flag is cleared."},
      {"retry_seconds", "Real seconds until a refused or declined placement is tried again. By default, its delay.", rule::Retry::range},
      {"refill_below", "No wait starts until fewer than this are left, and then all come back together. At most count.", rule::RefillBelow::range},
      {"pacing_seconds", "Slots whose waits have ended spawn one at a time, at least this many real seconds apart.", rule::Pacing::range},
      {"min_cycle_seconds", "A wait ends no sooner than this many real seconds after the slot's last fresh spawn.", rule::MinCycle::range},
      {"scale_by_players", "Shortens its delays in real seconds while its zone is crowded."},
      {"lifetime_seconds", "Real seconds after which an entity is despawned as expired. By default, never.", rule::Lifetime::range},
      {"linger_near", "An entity that is due to expire stays while a player is within this distance of it.", rule::LingerNear::range},
      {"spacing", "Nothing spawns closer than this to another of its entities.", rule::EntitySpacing::range},
      {"pack_radius", "Its entities spawn within this distance of the first. Not with points.", rule::PackRadius::range},
      {"cap", "One of the top-level caps, which it shares with other spawners."},
      {"around_players", "Spawns in a ring around each player. Then count is the most for all players together, and a radius or polygon is its biome."},
      {"history", "How many of its latest events are kept for get_history.", bounds::history}};

  notes[typeid(WrittenSpawner)] = {
      {"preset", "A preset's name, or a list of which the later win. Its own fields win over all, and null goes back to the default."}};

  notes[typeid(ScaleByPlayers)] = {
      {"above", "With more players than this in its zone and instance, a delay is multiplied by this over their number.", rule::ScaledDelay::above_range},
      {"min_seconds", "No delay is scaled to fewer real seconds than this.", rule::ScaledDelay::min_range}};

  notes[typeid(AroundPlayers)] = {
      {"min_distance", "Nothing spawns closer than this to any player.", rule::PlayerRings::min_range},
      {"max_distance", "The outer edge of the ring. Above min_distance.", rule::PlayerRings::max_range},
      {"per_player", "How many slots it keeps within drop_distance of each player.", rule::PlayerRings::per_player_range},
      {"drop_distance", "An entity with no player this close is despawned. Above max_distance; by default 1.5 times that.", rule::PlayerRings::max_range}};

  notes[typeid(SpawnPoint)] = {
      {"x", "On the ground.", bounds::coordinate},
      {"z", "On the ground.", bounds::coordinate},
      {"y", "The height here. By default, the spawner's.", bounds::coordinate},
      {"facing", "The heading here. By default, the spawner's.", bounds::coordinate},
      {"kind", "What spawns here, instead of the spawner's kind or kinds."},
      {"weight", "Relative to the other free points'. With 0 it is as if it were not listed.", rule::PointWeights::range},
      {"kinds", "Each spawn here draws one of these by weight, instead of the spawner's."},
      {"respawn_seconds", "Real seconds from the removal of the entity that spawned here to the slot's next spawn. 0 uses the spawner's delay.", rule::PointDelay::range}};

  notes[typeid(PointKind)] = {
      {"kind", "What to spawn, handed to the game."},
      {"weight", "Relative to the point's other kinds'. 0 is never drawn.", bounds::distance},
      {"appearance", "Any JSON up to 64 KiB, instead of the spawner's."}};

  notes[typeid(WeightedKind)] = {
      {"kind", "What to spawn, handed to the game."},
      {"weight", "Relative to the other kinds'. 0 is never drawn.", bounds::distance},
      {"max", "It is drawn only while fewer than this are alive. Not in a wave.", bounds::quantity},
      {"appearance", "Any JSON up to 64 KiB, instead of the spawner's."},
      {"min", "It is taken before any draw while fewer than this are alive, as a pack's leader is. At most max.", rule::KindMin::range},
      {"cooldown_seconds", "After one is defeated, it is neither drawn nor taken for this many real seconds.", rule::KindCooldown::range}};

  notes[typeid(RespawnAfter)] = {
      {"game_hours", "Waits this long on the game clock. Give this or days.", rule::RespawnOnClock::hours_range},
      {"days", "Waits for this many midnights. Give this or game_hours.", rule::RespawnOnClock::days_range}};

  notes[typeid(When)] = {
      {"times", "Open in any of these phases, such as night, or windows, such as 22:00-04:30."},
      {"days", "Open on any of these weekdays. A window counts for the day on which it begins."},
      {"flags", "Open while all of these flags are set."},
      {"unless", "Open while none of these flags is set."},
      {"player_flags", "Loaded while some player in the zone holds all of these flags. Not for encounters."},
      {"any_flags", "Open while at least one of these flags is set."}};

  notes[typeid(PlayerWithin)] = {
      {"load", "Loads when a player is this close to its area.", rule::PlayerInRange::range},
      {"unload", "Unloads when no player is this close. At least load; by default 1.25 times that.", rule::PlayerInRange::range},
      {"height", "Only players within this distance above or below its y count. By default, all do.", rule::PlayerInRange::range}};

  notes[typeid(BossDefinition)] = {
      {"name", "Unique among spawners, bosses and encounters.", {}, Need::given},
      {"kind", "What to spawn, handed to the game."},
      {"appearance", "Any JSON up to 64 KiB, handed to the game."},
      {"enabled", "If false, it neither counts down nor spawns."},
      {"respawn_days", "Game days from a defeat to its return.", bounds::days},
      {"first_days", "The first countdown. By default respawn_days; with 0 it tries to appear at the start.", {.least = 0, .most = longest_game_days}},
      {"max_power", "Its power starts at 1, and each defeat raises it, up to this.", bounds::quantity_from_one},
      {"lairs", "Where it appears. Each defeat passes the turn to the next.", {}, Need::given},
      {"tags", "Texts by which reports pick it."}};

  notes[typeid(Lair)] = {
      {"name", "Unique among this boss's lairs."},
      {"zone", "The zone in which it appears."},
      {"x", "Where it appears, if there is no anchor.", bounds::coordinate},
      {"z", "Where it appears, if there is no anchor.", bounds::coordinate},
      {"anchor", "Instead of x and z: one of the game's own entities, under which it lies until it is released."},
      {"y", "The height, handed to the game, if there is no anchor.", bounds::coordinate},
      {"facing", "The heading, handed to the game, if there is no anchor.", bounds::coordinate}};

  notes[typeid(ScheduleDefinition)] = {
      {"flag", "The world flag that is set during its windows."},
      {"dates", "MM-DD for every year or YYYY-MM-DD, alone or as FROM..TO with both ends included.", {}, Need::nothing, Size::list},
      {"days", "Real weekdays, such as sat. A window counts for the day on which it begins.", {}, Need::nothing, Size::list},
      {"times", "Windows on the real clock, such as 20:00-22:00. By default, the whole day.", {}, Need::nothing, Size::list},
      {"first", "Instead of dates, days and times: when the first window begins, as YYYY-MM-DD HH:MM."},
      {"lasts_seconds", "How long each window is, in elapsed seconds. Required with first.", bounds::interval},
      {"every_seconds", "Elapsed seconds from one window's start to the next. By default there is only one.", bounds::interval},
      {"last", "When the windows stop, as YYYY-MM-DD HH:MM. It also cuts one that is running."},
      {"time_zone", "An IANA name, such as Europe/Berlin. By default, the world's."}};

  notes[typeid(EncounterDefinition)] = {
      {"name", "Unique among spawners, bosses and encounters. Its waves are sets named like raid/2."},
      {"zone", "The map or area of the game in which it runs. Any text."},
      {"instance_template", "Runs in every instance of the zone, and not in the zone itself."},
      {"tags", "Texts by which reports pick its waves."},
      {"when", "It runs once each time that these open, and fails if they close first. By default it runs at once."},
      {"cleared_flag", "A flag that is cleared as a run begins, and set after its last wave."},
      {"waves", "Sets, each of which starts when the one before it is cleared.", {}, Need::nothing, Size::list}};

  notes[typeid(WaveDefinition)] = {
      {"delay_seconds", "Real seconds after the run began, or the wave before was cleared.", bounds::delay},
      {"total", "How many entities it spawns. None respawns.", bounds::count},
      {"pacing_seconds", "Real seconds between its spawns. With 0 or less, all come at once.", {.most = limits::delay_seconds}},
      {"x", "Where every spawn lands, if there are no points.", bounds::coordinate},
      {"z", "Where every spawn lands, if there are no points.", bounds::coordinate},
      {"radius", "Of the scatter around each of the points.", bounds::distance},
      {"points", "Places, of which each spawn draws one."},
      {"y", "The height, handed to the game.", bounds::coordinate},
      {"facing", "The heading, handed to the game.", bounds::coordinate},
      {"kind", "What to spawn, handed to the game."},
      {"kinds", "Instead of kind: each spawn draws one of these by weight."},
      {"appearance", "Any JSON up to 64 KiB, handed to the game."},
      {"tags", "Texts by which reports pick it, beside the encounter's."}};

  notes[typeid(GarrisonDefinition)] = {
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

  notes[typeid(Spread)] = {
      {"min", "The low end. By default, nominal."},
      {"nominal", "The usual value."},
      {"max", "The high end. By default, nominal."},
      {"nudge", "How far from nominal toward each end a draw may go.", bounds::share}};

  notes[typeid(GroupSize)] = {
      {"min", "The fewest units wanted in a group.", bounds::count_from_one},
      {"max", "The most units in a group. The amount is cut into as few groups as this permits.", bounds::count_from_one}};

  notes[typeid(GarrisonKind)] = {
      {"kind", "What to spawn, handed to the game."},
      {"weight", "Relative to the other kinds'. 0 is never drawn.", bounds::distance},
      {"min", "The fewest in the whole garrison.", bounds::count},
      {"max", "The most in the whole garrison.", bounds::quantity},
      {"appearance", "Any JSON up to 64 KiB, handed to the game."}};

  notes[typeid(Extra)] = {
      {"kind", "What to spawn, handed to the game."},
      {"count", "How many each group gets.", bounds::count}};

  notes[typeid(Spacing)] = {
      {"groups", "The least distance between two groups' centres.", bounds::distance},
      {"units", "The least distance between two units.", bounds::distance},
      {"buildings", "The least distance from a unit to a building's edge.", bounds::distance},
      {"group_radius", "How far a unit may stand from its group's centre.", bounds::distance},
      {"relax", "The share of groups and units that may be given up on cramped ground.", bounds::share}};
}

/// Only the fields whose name, type and default do not say it all.
void add_message_notes(NotesByStruct& notes) {
  const FieldNote page_limit{"limit", "The most rows in the answer.", {.least = 1, .most = limits::page}};
  const FieldNote after{"after", "The next of the page before."};
  const FieldNote next{"next", "The after for the next page. Null on the last."};
  const FieldNote audience{"audience", "The only players who should see it."};
  const FieldNote power{"power", "Of a boss."};
  const FieldNote restored{"restored", "It is back as it was left, after an unload or a restart."};
  const FieldNote town_chance{"chance", "That a town is chosen. By default, it is drawn for each town.", bounds::share};

  notes[typeid(SpawnSetDefinition)] = {
      {"total", "How many entities it spawns. None respawns.", bounds::count},
      {"pacing_seconds", "Real seconds between its spawns. With 0 or less, all come at once.", {.most = limits::delay_seconds}},
      {"radius", "Of the scatter around each of the points.", bounds::distance},
      {"points", "Places, of which each spawn draws one. Without them, every spawn lands at x and z."}};
  notes[typeid(CancelSpawnSet)] = {{"despawn", "If false, its entities live on without an owner."}};
  notes[typeid(ResetSpawner)] = {{"clear_flag", "Clears its cleared_flag too."}};
  notes[typeid(SetCap)] = {{"max", "Lowering it despawns nothing.", bounds::quantity}};
  notes[typeid(DeactivateInstance)] = {{"keep_seconds", "Keeps its spawners, timers and flags for so long, to go on from.", bounds::interval}};
  notes[typeid(RemoveEntity)] = {
      {"defeated", "False for a clean-up or an evade."},
      {"ticket", "Keeps a late report from hitting an id that is used again."},
      {"seconds_ago", "How long ago it happened.", bounds::delay},
      {"by", "Who removed it, for the event to repeat.", {}, Need::nothing, Size::by}};
  notes[typeid(UpdateEntity)] = {{"state", "Any JSON up to 64 KiB, which replaces the last."}};
  notes[typeid(ListSpawners)] = {after, page_limit};
  notes[typeid(ListEntities)] = {after, page_limit};
  notes[typeid(SpawnerPage)] = {next};
  notes[typeid(EntityPage)] = {next};
  notes[typeid(Explanation)] = {
      {"next_spawn_seconds", "Null where time alone brings no spawn."},
      {"reasons", "A sentence for each thing that holds it back."}};
  notes[typeid(SetSpeed)] = {{"speed", "Up to the clock's day_seconds. 0 pauses game time.", bounds::from_zero}};
  notes[typeid(SkipTime)] = {{"game_hours", "How far to jump ahead.", {.least = 0, .most = limits::skip_game_hours}}};
  notes[typeid(SetTime)] = {{"time", "As HH:MM. It jumps to the next such time of day."}};
  notes[typeid(SetFlag)] = {
      {"zone", "Sets it for one instance of this zone, and not for the world."},
      {"player", "Sets it for this player, and not for the world."},
      {"for_seconds", "After so long it clears itself.", bounds::interval}};
  notes[typeid(SetRespawnRate)] = {
      {"rate", "How many times as fast delays in real seconds pass. 1 removes the rate.", bounds::rate},
      {"for_seconds", "By default, until it is replaced.", bounds::interval}};
  notes[typeid(PauseSpawners)] = {{"despawn", "If false, the living stay."}};
  notes[typeid(SpawnTownsZone)] = {town_chance};
  notes[typeid(SpawnTownsAllZones)] = {town_chance};
  notes[typeid(SpawnTownsCircle)] = {town_chance};
  notes[typeid(ApplyWorld)] = {{"dry_run", "Only counts what would change."}};

  notes[typeid(EventHeader)] = {
      {"t", "Seconds since the Unix epoch."},
      {"seq", "Counts up in the order of commit, on through restarts."}};
  notes[typeid(Spawned)] = {audience, power, restored};
  notes[typeid(EventsMissed)] = {{"next", "The events before this seq are no longer kept."}};

  notes[typeid(ConnectWorld)] = {{"zones", "By default, all."}};
  notes[typeid(SpawnOrder)] = {audience, power, restored};
  notes[typeid(RecallOrder)] = {{"despawn", "If false, the entity stays as the world's own."}};
  notes[typeid(SpawnConfirmed)] = {
      {"ticket", "As its order gave it.", {}, Need::given},
      {"entity", "Chosen by the world: not 0, and unique among live entities.", {}, Need::given},
      {"adjusted", "Where it really stands, if not where it was ordered."}};
  notes[typeid(AttachRequest)] = {
      {"run", "As the message gave it.", {}, Need::given},
      {"epoch", "As the message gave it.", {}, Need::given}};
  notes[typeid(Attach)] = {
      {"incarnation", "Random at each start of the game."},
      {"epoch", "The request's, or one above the world's own if that is higher."},
      {"removals", "Those not yet acknowledged."},
      {"instances", "By default, populace keeps those that it has."}};
}

// clang-format on

}  // namespace

std::span<const FieldNote> field_notes(std::type_index type) {
  static const auto notes = [] {
    NotesByStruct all;
    add_world_file_notes(all);
    add_message_notes(all);
    return all;
  }();
  const auto found = notes.find(type);
  return found == notes.end() ? std::span<const FieldNote>{} : found->second;
}

}  // namespace populace
