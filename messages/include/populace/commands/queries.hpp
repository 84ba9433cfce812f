#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <populace/ids.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

enum class OwnerType : std::uint8_t { spawner, instance_template, set, boss };
BOOST_DESCRIBE_ENUM(OwnerType, spawner, instance_template, set, boss)

struct SpawnerInfo {
  SpawnerId spawner{};
  OwnerType type = OwnerType::spawner;
  std::string name{};
  std::string zone{};
  InstanceId instance{};
  std::int64_t count = 0;  ///< a set's `total`; a template's count in each instance
  std::int64_t alive = 0;  ///< in all instances together

  bool operator==(const SpawnerInfo&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnerInfo, (), (spawner, type, name, zone, instance, count, alive))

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
  std::int64_t limit = 1000;  ///< 1 to 10,000

  bool operator==(const ListSpawners&) const = default;
};
BOOST_DESCRIBE_STRUCT(ListSpawners, (), (zone, instance, after, limit))

struct EntityInfo {
  EntityId entity{};
  SpawnerId spawner{};
  std::string zone{};
  InstanceId instance{};

  bool operator==(const EntityInfo&) const = default;
};
BOOST_DESCRIBE_STRUCT(EntityInfo, (), (entity, spawner, zone, instance))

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

}  // namespace populace
