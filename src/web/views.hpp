#pragma once

// What the page shows, as it is sent to it in JSON.

#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/commands.hpp>
#include <populace/time.hpp>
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

/// A spawner, set or boss. A template stands for all its instances together.
struct SpawnerView : PlaceName {
  SpawnerId id{};
  OwnerType type = OwnerType::spawner;
  std::string name{};
  std::int64_t count = 0;
  std::int64_t target = 0;
  std::int64_t alive = 0;
  std::int64_t spawned = 0;
  std::int64_t refused = 0;
  std::vector<KindLabel> kinds{};
  bool starved = false;
  bool finds_no_place = false;  ///< its latest spawns were refused; not sent

  bool operator==(const SpawnerView&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnerView, (PlaceName),
                      (id, type, name, count, target, alive, spawned, refused, kinds, starved))

/// A lair, whose place is unknown while its anchor is.
struct LairView {
  std::string name{};
  std::string zone{};
  std::optional<Vec2> at{};

  bool operator==(const LairView&) const = default;
};
BOOST_DESCRIBE_STRUCT(LairView, (), (name, zone, at))

struct BossView : BossStatus {
  SpawnerId id{};
  std::string name{};
  std::vector<LairView> lairs{};

  bool operator==(const BossView&) const = default;
};
BOOST_DESCRIBE_STRUCT(BossView, (BossStatus), (id, name, lairs))

/// The whole world at one time.
struct WorldView {
  Time t{};
  std::optional<ClockReading> clock{};  ///< nothing while the store fails
  Status status{};
  std::vector<PlaceName> instances{};
  std::vector<SpawnerView> spawners{};
  std::vector<BossView> bosses{};
  std::vector<JobRecord> jobs{};  ///< without their groups

  bool operator==(const WorldView&) const = default;
};
BOOST_DESCRIBE_STRUCT(WorldView, (), (t, clock, status, instances, spawners, bosses, jobs))

struct AreaView {
  SpawnerId spawner{};
  std::vector<Vec2> centres{};  ///< of discs; empty for a polygon
  double radius = 0;
  Polygon polygon{};

  bool operator==(const AreaView&) const = default;
};
BOOST_DESCRIBE_STRUCT(AreaView, (), (spawner, centres, radius, polygon))

/// The entities of one spawner and kind.
struct HerdView {
  SpawnerId spawner{};
  std::string kind{};
  std::vector<Vec2> at{};

  bool operator==(const HerdView&) const = default;
};
BOOST_DESCRIBE_STRUCT(HerdView, (), (spawner, kind, at))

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

  bool operator==(const PlaceView&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlaceView, (PlaceName), (areas, herds, players, partial))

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
