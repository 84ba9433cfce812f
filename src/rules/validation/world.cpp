#include <fmt/core.h>
#include <limits>
#include <populace/limits.hpp>
#include <unordered_map>
#include <vector>

#include "messages/text.hpp"
#include "src/rules/owners/plan.hpp"
#include "src/rules/schedules/time_zones.hpp"
#include "src/rules/validation/checks.hpp"
#include "src/rules/validation/names.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

/// Names that must differ across one or more top-level lists.
class NameRegister {
 public:
  NameRegister(Checker& check, const PlaceNamer& name_place)
      : check_(check), name_place_(name_place) {}

  template <class T>
  void enter(std::string_view list, const std::vector<T>& items, bool empty_is_a_name = false) {
    for (std::size_t i = 0; i < items.size() && !check_.full(); ++i) {
      if (empty_is_a_name || !items[i].name.empty()) {
        enter(items[i].name, {.list = list, .index = i});
      }
    }
  }

  /// Nothing that was entered may have the name of a wave.
  void reserve_wave_names(const std::vector<EncounterDefinition>& encounters) {
    for (const auto& encounter : encounters) {
      for (std::int64_t wave = 1; wave <= std::min(std::ssize(encounter.waves), limits::list);
           ++wave) {
        const auto name = wave_name(encounter.name, wave);
        if (const auto holder = entries_.find(name); holder != entries_.end()) {
          const auto there = holder->second.path();
          check_.fail(FieldPath{there} / "name",
                      fmt::format("{} is the name of a wave of the encounter {}", quote(name),
                                  quote(encounter.name)));
        }
      }
    }
  }

 private:
  struct Entry {
    std::string_view list;
    std::size_t index = 0;

    [[nodiscard]] std::string path() const { return FieldPath{list}[index].text(); }
  };

  void enter(std::string_view name, Entry entry) {
    if (const auto [first, fresh] = entries_.try_emplace(name, entry); !fresh) {
      const auto here = entry.path();
      const auto there = first->second.path();
      check_.fail(FieldPath{here} / "name",
                  fmt::format("{} is already the name of {}", quote(name),
                              name_place_ ? name_place_(there, here) : there));
    }
  }

  Checker& check_;
  const PlaceNamer& name_place_;
  std::unordered_map<std::string_view, Entry> entries_;
};

/// For options that a large value turns off.
constexpr std::int64_t as_good_as_endless = large_quantity * large_quantity;

void check_tunables(Checker& check, const SpawnerOptions& options, const FieldPath& path) {
  check.positive(options.default_respawn_seconds, limits::delay_seconds,
                 path / "default_respawn_seconds");
  check.whole(options.placement_attempts, std::numeric_limits<std::int64_t>::min(),
              limits::attempts, path / "placement_attempts");
  check.positive(options.tick_seconds, limits::delay_seconds, path / "tick_seconds");
  check.positive(options.resend_seconds, limits::delay_seconds, path / "resend_seconds");
  check.positive(options.flush_seconds, limits::delay_seconds, path / "flush_seconds");
  check.within(options.timer_slack_seconds, bounds::slack, path / "timer_slack_seconds");
  check.whole(options.refusals_per_round, 1, limits::count, path / "refusals_per_round");
  check.whole(options.spawn_budget, 0, limits::count, path / "spawn_budget");
  check.whole(options.yield_operations, 1, as_good_as_endless, path / "yield_operations");
  check.whole(options.max_memory_mb.value_or(1), 1, large_quantity, path / "max_memory_mb");
  check.whole(options.kept_jobs, 0, as_good_as_endless, path / "kept_jobs");
  check.whole(options.kept_events, 0, limits::count, path / "kept_events");
  check.whole(options.kept_requests, 0, limits::count, path / "kept_requests");
}

void check_population(Checker& check, const SpawnerDefinition& population, const FieldPath& path) {
  check_spawner(check, population, path);
  check.require(population.instance == InstanceId{} || population.instance_template,
                path / "instance",
                "must be 0, as no other instance is active at the start; use instance_template");
}

void check_slot_total(Checker& check, const SpawnerOptions& options, const FieldPath& path) {
  std::int64_t slots = 0;
  for (const auto& population : options.populations) {
    const bool counts =
        !population.instance_template && population.count >= 0 && population.count <= limits::count;
    slots += counts ? population.count : 0;
  }
  if (check.whole(options.max_entities, 0, as_good_as_endless, path) &&
      slots > options.max_entities) {
    check.fail(path, fmt::format("is {}, but the counts of the populations add up to {}",
                                 options.max_entities, slots));
  }
}

template <class T>
const T* if_given(const T& list) {
  return &list;
}
template <class T>
const T* if_given(const std::optional<T>& list) {
  return list ? &*list : nullptr;
}

void check_caps(Checker& check, const std::map<std::string, std::int64_t>& caps,
                const FieldPath& path) {
  if (check.list_length(caps.size(), path)) {
    for (const auto& [name, max] : caps) {
      check.require(!name.empty(), path, "has a cap without a name");
      check.within(max, bounds::quantity, path / name);
    }
  }
}

/// `World` is the options, or an `ApplyWorld`, in which some lists may be absent.
template <class World>
void check_world_lists(Checker& check, const World& world, const PlaceNamer& name_place) {
  const FieldPath root;
  check_each(check, world.populations, root / "populations", check_population);
  check_each(check, world.bosses, root / "bosses", check_boss);
  check_each(check, world.garrisons, root / "garrisons", check_garrison);
  const auto* schedules = if_given(world.schedules);
  if (schedules != nullptr && check.list_length(schedules->size(), root / "schedules")) {
    check_each(check, *schedules, root / "schedules", check_schedule);
  }
  // A world without schedules needs no database, but where there is one, it shows a typo early.
  if (const auto* time_zone = if_given(world.time_zone);
      time_zone != nullptr && *time_zone != "UTC" &&
      (schedules == nullptr || !schedules->empty() || has_time_zone_database())) {
    check_time_zone(check, *time_zone, root / "time_zone");
  }
  if (const auto* caps = if_given(world.caps)) {
    check_caps(check, *caps, root / "caps");
  }

  NameRegister owners{check, name_place};
  owners.enter("populations", world.populations);
  owners.enter("bosses", world.bosses);
  if (const auto* encounters = if_given(world.encounters)) {
    check_each(check, *encounters, root / "encounters", check_encounter);
    owners.enter("encounters", *encounters);
    owners.reserve_wave_names(*encounters);
  }
  NameRegister{check, name_place}.enter("garrisons", world.garrisons);
}

void check_cap_names(Checker& check, const SpawnerOptions& options, const FieldPath& path) {
  // A hint looks at every cap.
  constexpr std::size_t most_hints = 32;
  std::vector<std::string_view> known;
  known.reserve(options.caps.size());
  for (const auto& [name, max] : options.caps) {
    known.emplace_back(name);
  }
  check_each(check, options.populations, path,
             [&](Checker& each, const SpawnerDefinition& population, const FieldPath& at) {
               if (const auto& cap = population.cap; !cap.empty() && !options.caps.contains(cap)) {
                 each.fail(
                     at / "cap",
                     fmt::format("{} is not one of the caps{}", quote(cap),
                                 each.failures() < most_hints ? did_you_mean(cap, known) : ""));
               }
             });
}

}  // namespace

void check_lists(Checker& check, const ApplyWorld& world) { check_world_lists(check, world, {}); }

Problems validate(const SpawnerOptions& options, const PlaceNamer& name_place) {
  Checker check{&options.clock};
  const FieldPath root;
  NameLengths{check}(options, root);
  check_tunables(check, options, root);
  check_slot_total(check, options, root / "max_entities");
  check_clock(check, options.clock, root / "clock");
  check_terrain(check, options.terrain, root / "terrain");
  check_each(check, options.zones, root / "zones", check_zone);
  NameRegister{check, name_place}.enter("zones", options.zones, /*empty_is_a_name=*/true);
  check_world_lists(check, options, name_place);
  check_cap_names(check, options, root / "populations");
  return check.take_problems();
}

}  // namespace populace
