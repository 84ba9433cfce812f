#pragma once

// What the page shows, as it is sent to it in JSON.

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <populace/commands.hpp>
#include <populace/time.hpp>
#include <set>
#include <string>
#include <vector>

namespace populace {

class JsonWriter;

/// An instance's id, written as a string: JavaScript's numbers have only 53 bits.
struct InstanceText {
  InstanceId id{};

  bool operator==(const InstanceText&) const = default;
};
void write_json(JsonWriter& out, const InstanceText& instance);

struct PlaceName {
  std::string zone{};
  InstanceText instance{};

  bool operator==(const PlaceName&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlaceName, (), (zone, instance))

struct KindLabel {
  std::string kind{};
  std::optional<std::string> label{};  ///< the `name` in its appearance

  bool operator==(const KindLabel&) const = default;
};
BOOST_DESCRIBE_STRUCT(KindLabel, (), (kind, label))

/// Why a spawner has the entities that it has, in a word.
enum class SpawnerState : std::uint8_t {
  full,
  paused,
  closed,
  not_loaded,
  no_world,
  refused,  ///< its latest spawns found no place
  starved,  ///< it has slots that it wants to fill and cannot
  held,     ///< a rule leaves slots empty on purpose
  waiting,
  spent,
};
BOOST_DESCRIBE_ENUM(SpawnerState, full, paused, closed, not_loaded, no_world, refused, starved,
                    held, waiting, spent)

/// A template in one instance.
struct CopyView {
  InstanceText instance{};
  std::int64_t alive = 0;
  std::optional<SpawnerState> state{};

  bool operator==(const CopyView&) const = default;
};
BOOST_DESCRIBE_STRUCT(CopyView, (), (instance, alive, state))

/// A spawner, set, boss or encounter. A template stands for all its instances together.
struct SpawnerView : PlaceName {
  SpawnerId id{};
  OwnerType type = OwnerType::spawner;
  std::string name{};
  std::int64_t count = 0;
  std::int64_t alive = 0;
  std::int64_t spawned = 0;
  std::int64_t refused = 0;
  std::vector<KindLabel> kinds{};
  std::vector<std::string> tags{};
  std::optional<std::string> cap{};
  std::optional<SpawnerState> state{};  ///< of a plain spawner, once it is known
  std::vector<CopyView> copies{};
  std::optional<std::size_t> definition{};  ///< in a report: its place in the list of them

  // These are not sent.
  std::int64_t refused_in_a_row = 0;
  bool leaves_slots_empty = false;
  bool paused = false;

  bool operator==(const SpawnerView&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnerView, (PlaceName),
                      (id, type, name, count, alive, spawned, refused, kinds, tags, cap, state,
                       copies, definition))

/// A lair, whose place is unknown while its anchor is.
struct LairView {
  std::string name{};
  std::string zone{};
  std::string anchor{};
  std::optional<Vec2> at{};

  bool operator==(const LairView&) const = default;
};
BOOST_DESCRIBE_STRUCT(LairView, (), (name, zone, anchor, at))

struct BossView : BossStatus {
  SpawnerId id{};
  std::string name{};
  std::vector<LairView> lairs{};
  bool enabled = true;

  bool operator==(const BossView&) const = default;
};
BOOST_DESCRIBE_STRUCT(BossView, (BossStatus), (id, name, lairs, enabled))

enum class EncounterState : std::uint8_t { idle, running, cleared, failed };
BOOST_DESCRIBE_ENUM(EncounterState, idle, running, cleared, failed)

/// As the newest event of an encounter left it, in whichever instance.
struct EncounterRun {
  EncounterState state = EncounterState::idle;
  std::int64_t wave = 0;
  InstanceText instance{};

  bool operator==(const EncounterRun&) const = default;
};
BOOST_DESCRIBE_STRUCT(EncounterRun, (), (state, wave, instance))

struct EncounterView : EncounterRun {
  SpawnerId id{};
  std::size_t waves = 0;  ///< 0 if its definition is unknown

  bool operator==(const EncounterView&) const = default;
};
BOOST_DESCRIBE_STRUCT(EncounterView, (EncounterRun), (id, waves))

struct CapView {
  std::string name{};
  std::int64_t max = 0;

  bool operator==(const CapView&) const = default;
};
BOOST_DESCRIBE_STRUCT(CapView, (), (name, max))

/// The whole world at one time.
struct WorldView {
  Time t{};
  std::optional<ClockReading> clock{};  ///< nothing while the store fails
  Status status{};
  std::vector<PlaceName> instances{};
  std::vector<SpawnerView> spawners{};
  std::vector<BossView> bosses{};
  std::vector<JobRecord> jobs{};  ///< without their groups
  std::vector<EncounterView> encounters{};
  std::vector<CapView> caps{};
  std::vector<ScheduleStatus> schedules{};
  std::set<std::string> flags{};
  std::int64_t released = 0;  ///< entities that were left to the game

  bool operator==(const WorldView&) const = default;
};
BOOST_DESCRIBE_STRUCT(WorldView, (),
                      (t, clock, status, instances, spawners, bosses, jobs, encounters, caps,
                       schedules, flags, released))

struct AreaView {
  SpawnerId spawner{};
  std::vector<Vec2> centres{};  ///< of discs; empty for a polygon
  double radius = 0;
  Polygon polygon{};
  std::optional<AroundPlayers> around{};  ///< the disc or polygon, if there is one, is the biome

  bool operator==(const AreaView&) const = default;
};
BOOST_DESCRIBE_STRUCT(AreaView, (), (spawner, centres, radius, polygon, around))

/// The entities of one spawner and kind.
struct HerdView {
  SpawnerId spawner{};
  std::string kind{};
  std::vector<Vec2> at{};
  std::optional<std::vector<std::string>> ids{};  ///< as text, and only for a running service

  bool operator==(const HerdView&) const = default;
};
BOOST_DESCRIBE_STRUCT(HerdView, (), (spawner, kind, at, ids))

struct PlayerView {
  std::string name{};
  Vec2 at{};

  bool operator==(const PlayerView&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlayerView, (), (name, at))

/// What stands in one zone or instance at one time.
struct PlaceView : PlaceName {
  std::vector<AreaView> areas{};
  std::vector<HerdView> herds{};
  std::vector<PlayerView> players{};
  bool partial = false;  ///< some entities are left out: too many, or their places are unknown
  std::optional<std::set<std::string>> flags{};  ///< its own, and only for a running service

  bool operator==(const PlaceView&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlaceView, (PlaceName), (areas, herds, players, partial, flags))

struct ExplanationView : Explanation {
  SpawnerId spawner{};
  InstanceText instance{};

  bool operator==(const ExplanationView&) const = default;
};
BOOST_DESCRIBE_STRUCT(ExplanationView, (Explanation), (spawner, instance))

/// One stop of a report's slider.
struct FrameView {
  Time t{};
  std::optional<WorldView> world{};  ///< nothing while the service is down
  std::vector<PlaceView> places{};
  std::vector<ExplanationView> explanations{};
};
BOOST_DESCRIBE_STRUCT(FrameView, (), (t, world, places, explanations))

std::string view_json(const WorldView& view);
std::string view_json(const PlaceView& view);
std::string view_json(const FrameView& view);

}  // namespace populace
