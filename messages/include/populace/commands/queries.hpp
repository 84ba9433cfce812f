#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <populace/definitions.hpp>
#include <populace/events.hpp>
#include <populace/ids.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

enum class OwnerType : std::uint8_t { spawner, instance_template, set, boss, encounter };
BOOST_DESCRIBE_ENUM(OwnerType, spawner, instance_template, set, boss, encounter)

struct SpawnerInfo {
  SpawnerId spawner{};
  OwnerType type = OwnerType::spawner;
  std::string name{};
  std::string zone{};
  InstanceId instance{};
  std::int64_t count = 0;  ///< a set's `total`; a template's count in each instance
  std::int64_t alive = 0;  ///< in all instances together
  std::vector<std::string> tags{};

  bool operator==(const SpawnerInfo&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnerInfo, (), (spawner, type, name, zone, instance, count, alive, tags))

struct SpawnerPage {
  std::vector<SpawnerInfo> spawners{};
  std::optional<SpawnerId> next{};  ///< the next page's `after`; nothing on the last page

  bool operator==(const SpawnerPage&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnerPage, (), (spawners, next))

/// Spawners, running sets and bosses, by rising id.
struct ListSpawners {
  static constexpr std::string_view tag = "list_spawners";
  using Result = SpawnerPage;

  std::optional<std::string> zone{};
  std::optional<InstanceId> instance{};  ///< those that spawn there, templates included
  SpawnerId after{};
  std::int64_t limit = 1000;              ///< 1 to 10,000
  std::optional<std::string> with_tag{};  ///< `tag` in JSON

  bool operator==(const ListSpawners&) const = default;
};
BOOST_DESCRIBE_STRUCT(ListSpawners, (), (zone, instance, after, limit, with_tag))

struct EntityInfo {
  EntityId entity{};
  SpawnerId spawner{};
  std::string zone{};
  InstanceId instance{};
  // As last reported. They are missing while its zone cannot be asked.
  std::optional<std::string> kind{};
  std::optional<double> x{};
  std::optional<double> z{};
  std::optional<double> y{};

  bool operator==(const EntityInfo&) const = default;
};
BOOST_DESCRIBE_STRUCT(EntityInfo, (), (entity, spawner, zone, instance, kind, x, z, y))

struct EntityPage {
  std::vector<EntityInfo> entities{};
  std::optional<EntityId> next{};  ///< the next page's `after`; nothing on the last page

  bool operator==(const EntityPage&) const = default;
};
BOOST_DESCRIBE_STRUCT(EntityPage, (), (entities, next))

/// Owned, live entities, by rising id.
struct ListEntities {
  static constexpr std::string_view tag = "list_entities";
  using Result = EntityPage;

  std::optional<SpawnerRef> spawner{};
  std::optional<std::string> zone{};
  std::optional<InstanceId> instance{};
  EntityId after{};
  std::int64_t limit = 1000;  ///< 1 to 10,000

  bool operator==(const ListEntities&) const = default;
};
BOOST_DESCRIBE_STRUCT(ListEntities, (), (spawner, zone, instance, after, limit))

struct Explanation {
  std::int64_t alive = 0;
  std::int64_t waiting = 0;  ///< slots whose timer or rule has not come due
  std::int64_t remembered = 0;
  std::int64_t spent = 0;
  bool open = true;
  bool loaded = true;
  std::optional<double> next_spawn_seconds{};  ///< nothing where time alone brings no spawn
  std::vector<std::string> reasons{};          ///< a sentence for each thing that holds it back

  bool operator==(const Explanation&) const = default;
};
BOOST_DESCRIBE_STRUCT(Explanation, (),
                      (alive, waiting, remembered, spent, open, loaded, next_spawn_seconds,
                       reasons))

/// Why is it not spawning?
struct Explain {
  static constexpr std::string_view tag = "explain";
  static constexpr std::array required{"spawner"};
  using Result = Explanation;

  SpawnerRef spawner{};
  std::string zone{};  ///< with `instance`, finds a name that was defined there
  InstanceId instance{};

  bool operator==(const Explain&) const = default;
};
BOOST_DESCRIBE_STRUCT(Explain, (), (spawner, zone, instance))

struct SpawnerDetails {
  SpawnerId id{};
  SpawnerDefinition definition{};
  bool paused = false;  ///< in the instance that was asked for, else as a whole

  bool operator==(const SpawnerDetails&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnerDetails, (), (id, definition, paused))

struct GetSpawner {
  static constexpr std::string_view tag = "get_spawner";
  static constexpr std::array required{"spawner"};
  using Result = SpawnerDetails;

  SpawnerRef spawner{};
  std::string zone{};  ///< with `instance`, finds a name that was defined there
  InstanceId instance{};

  bool operator==(const GetSpawner&) const = default;
};
BOOST_DESCRIBE_STRUCT(GetSpawner, (), (spawner, zone, instance))

/// The newest `Spawned`, `Removed` and `Despawned` events of a spawner or boss, oldest first.
struct GetHistory {
  static constexpr std::string_view tag = "get_history";
  static constexpr std::array required{"spawner"};
  using Result = EventBatch;  ///< in JSON, the list of its events

  SpawnerRef spawner{};
  std::string zone{};  ///< with `instance`, finds a name that was defined there
  InstanceId instance{};

  bool operator==(const GetHistory&) const = default;
};
BOOST_DESCRIBE_STRUCT(GetHistory, (), (spawner, zone, instance))

}  // namespace populace
