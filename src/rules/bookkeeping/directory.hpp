#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <populace/commands/queries.hpp>
#include <populace/world_protocol.hpp>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "src/rules/bookkeeping/handle_set.hpp"
#include "src/rules/owners/blueprint.hpp"
#include "src/rules/owners/effects.hpp"
#include "src/rules/owners/slot.hpp"

namespace populace {

enum class Origin : std::uint8_t { run_time, world_file };
BOOST_DESCRIBE_ENUM(Origin, run_time, world_file)

/// What the home partition knows of a spawner, set or boss, beside its plan.
struct OwnerRecord {
  SpawnerId id{};
  LifeId life{};  ///< 0 for a boss that is not in the world
  Origin origin = Origin::run_time;
  std::optional<Dismissal>
      cancelled{};     ///< a set is kept, out of sight, until its zone has ended it
  bool spent = false;  ///< a garrison's group has no unit left to come
  std::uint64_t seed = 0;
  std::optional<BossFell> fall{};  ///< how a boss's entity went, until the boss has heard

  bool operator==(const OwnerRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(OwnerRecord, (), (id, life, origin, seed, cancelled, fall, spent))

struct OwnerEntry : OwnerRecord {
  BlueprintPtr blueprint{};

  [[nodiscard]] const SpawnerDefinition& definition() const { return blueprint->definition; }
  [[nodiscard]] OwnerType type() const;
  [[nodiscard]] bool is_boss() const { return type() == OwnerType::boss; }
  [[nodiscard]] bool is_encounter() const { return type() == OwnerType::encounter; }
  /// Null unless it is the set of an encounter's wave.
  [[nodiscard]] const WaveId* wave() const;
  [[nodiscard]] bool is_spawner() const {
    return type() == OwnerType::spawner || type() == OwnerType::instance_template;
  }
};

/// Every spawner, set, boss and encounter, by id, name and place, and the slots that they add up
/// to.
class Directory {
 public:
  /// Adds an entry, or replaces the one with its id.
  const OwnerEntry& put(OwnerEntry entry);
  void erase(SpawnerId id);

  /// None of these finds a cancelled set. A name defined in `where` hides one defined outside.
  [[nodiscard]] const OwnerEntry* find(SpawnerId id) const;
  [[nodiscard]] const OwnerEntry* find(const SpawnerRef& reference, const InstanceRef& where) const;
  /// The entry with which a definition's name would clash.
  [[nodiscard]] const OwnerEntry* same_name_as(const SpawnerDefinition& definition) const;

  /// That entry, or else the encounter that needs the name for one of its waves.
  [[nodiscard]] const OwnerEntry* name_holder(const SpawnerDefinition& definition) const;
  [[nodiscard]] const OwnerEntry* find_life(LifeId life) const;
  [[nodiscard]] const std::map<SpawnerId, OwnerEntry>& entries() const { return entries_; }

  /// Those that spawn there, by id: what was defined there and, in an instance, the templates.
  [[nodiscard]] std::vector<SpawnerId> owners_in(const InstanceRef& place) const;

  void count_instance(const std::string& zone, std::int64_t change);
  [[nodiscard]] std::int64_t slots() const { return slots_; }
  /// Of the entries and their slots, those that are garrisons' groups.
  [[nodiscard]] std::int64_t groups() const { return groups_; }
  [[nodiscard]] std::int64_t group_slots() const { return group_slots_; }
  [[nodiscard]] std::int64_t slots_of(const SpawnerDefinition& definition) const;
  [[nodiscard]] std::int64_t slots_in(const InstanceRef& place) const;
  [[nodiscard]] std::int64_t slots_per_instance(const std::string& zone) const;

 private:
  struct Templates {
    std::set<SpawnerId> ids{};
    std::int64_t slots = 0;
    std::int64_t instances = 0;

    [[nodiscard]] bool unused() const { return ids.empty() && instances == 0; }
  };
  using NameKey = std::tuple<std::string_view, InstanceId, std::string_view>;

  struct NameOf {
    NameKey operator()(const OwnerEntry* entry) const { return name_key(entry->definition()); }
  };

  static NameKey name_key(std::string_view name, std::string_view zone, InstanceId instance);
  static NameKey name_key(const SpawnerDefinition& definition);
  [[nodiscard]] const OwnerEntry* find_name(const NameKey& name) const;
  void index(const OwnerEntry& entry, bool add);

  std::map<SpawnerId, OwnerEntry> entries_;
  HandleSet<NameKey, const OwnerEntry*, NameOf> names_;
  boost::unordered_flat_map<LifeId, const OwnerEntry*> lives_;
  std::map<InstanceRef, boost::unordered_flat_set<SpawnerId>> places_;
  std::map<std::string, Templates> templates_;
  std::int64_t slots_ = 0;
  std::int64_t groups_ = 0;
  std::int64_t group_slots_ = 0;
};

}  // namespace populace
