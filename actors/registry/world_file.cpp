#include "actors/registry/world_file.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "src/rules/bookkeeping/population_names.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

/// What applying a world file would do.
class Comparison {
 public:
  Comparison(const ApplyWorld& file, const SchedulesRow& schedules, const HomeState& state)
      : directory_{&state.owners.directory()} {
    if (!file.encounters) {
      keep_encounters();
    }
    compare_populations(file, state.caps);
    compare_bosses(file.bosses, state.bosses);
    compare_encounters(file.encounters.value_or(std::vector<EncounterDefinition>{}));
    find_leaving();

    compare_by_name(by_name(state.garrisons.file_templates()), by_name(file.garrisons));
    compare_by_name(Schedules::by_flag(state.schedules.given()), Schedules::by_flag(schedules));
    if (file.caps) {
      Caps::Values before;
      for (const auto& [name, cap] : state.caps.all()) {
        if (cap.in_file) {
          before.emplace(name, *cap.in_file);
        }
      }
      compare_by_name(before, *file.caps);
    }
  }

  WorldChanges changes;
  std::vector<SpawnerId> leaving;
  std::int64_t more_slots = 0;
  std::optional<Error> error;

 private:
  static void count(std::int64_t& total, std::vector<std::string>& names, const std::string& name) {
    constexpr std::int64_t most_names = 1000;
    if (++total <= most_names) {
      names.push_back(name);
    }
  }
  void note_added(const std::string& name) { count(changes.added, changes.added_names, name); }
  void note_removed(const std::string& name) {
    count(changes.removed, changes.removed_names, name);
  }
  void note_kept(const std::string& name, bool same) {
    if (!same) {
      count(changes.updated, changes.updated_names, name);
    }
  }

  void keep_encounters() {
    for (const auto& [id, entry] : directory_->entries()) {
      if (entry.is_encounter()) {
        kept_.insert(id);
      }
    }
  }

  void compare_populations(const ApplyWorld& file, const Caps& caps) {
    for (const auto& population : file.populations) {
      more_slots += directory_->slots_of(population);
      if (const auto* known = match(population.name, &OwnerEntry::is_spawner)) {
        more_slots -= directory_->slots_of(known->definition());
        note_kept(population.name, known->definition() == population);
      }
      if (!population.cap.empty() && !has_cap(file, caps, population.cap)) {
        error = unknown_cap(population.cap);
      }
    }
  }

  static bool has_cap(const ApplyWorld& file, const Caps& caps, const std::string& cap) {
    const auto running = caps.all().find(cap);
    const bool stays = running != caps.all().end() && (!file.caps || !running->second.in_file);
    return stays || (file.caps && file.caps->contains(cap));
  }

  void compare_bosses(const std::vector<BossDefinition>& file, const Bosses& bosses) {
    for (const auto& boss : file) {
      if (const auto* known = match(boss.name, &OwnerEntry::is_boss)) {
        note_kept(boss.name, bosses.definition_of(known->id) == boss);
      } else {
        ++more_slots;
      }
    }
  }

  void compare_encounters(const std::vector<EncounterDefinition>& file) {
    for (const auto& encounter : file) {
      if (const auto* known = match(encounter.name, &OwnerEntry::is_encounter)) {
        note_kept(encounter.name,
                  static_cast<const Plan&>(*known->blueprint) == Plan::for_encounter(encounter));
      }
      const auto* holder = holder_of_wave_name(*directory_, encounter);
      if (holder != nullptr && holder->origin != Origin::world_file) {
        error = name_taken_by(*holder);
      }
    }
  }

  void find_leaving() {
    for (const auto& [id, entry] : directory_->entries()) {
      if (entry.origin == Origin::world_file && !kept_.contains(id)) {
        leaving.push_back(id);
        more_slots -= directory_->slots_of(entry.definition());
        note_removed(entry.definition().name);
      }
    }
  }

  static std::map<std::string, GarrisonDefinition> by_name(
      const std::vector<GarrisonDefinition>& list) {
    std::map<std::string, GarrisonDefinition> named;
    for (const auto& garrison : list) {
      named.emplace(garrison.name, garrison);
    }
    return named;
  }

  template <class Value>
  void compare_by_name(const std::map<std::string, Value>& before,
                       const std::map<std::string, Value>& after) {
    for (const auto& [name, value] : after) {
      const auto known = before.find(name);
      known == before.end() ? note_added(name) : note_kept(name, known->second == value);
    }
    for (const auto& [name, value] : before) {
      if (!after.contains(name)) {
        note_removed(name);
      }
    }
  }

  /// The entry that a name of the file updates, if any.
  const OwnerEntry* match(const std::string& name, bool (OwnerEntry::*same_type)() const) {
    const auto* known = directory_->find(name, {});
    if (known != nullptr && (known->*same_type)()) {
      kept_.insert(known->id);
      return known;
    }
    if (known != nullptr && (known->origin != Origin::world_file || kept_.contains(known->id))) {
      error = name_taken_by(*known);
    }
    note_added(name);
    return nullptr;
  }

  const Directory* directory_;
  std::set<SpawnerId> kept_;
};

void apply_caps(const Caps::Values& file, HomeState& state) {
  std::set<std::string> in_use;
  for (const auto& [id, entry] : state.owners.directory().entries()) {
    if (entry.origin != Origin::world_file) {
      in_use.insert(entry.definition().cap);
    }
  }
  state.caps.apply_file(file, in_use);
}

}  // namespace

Expected<WorldChanges> apply_world(ApplyWorld file, HomeState& state) {
  auto& owners = state.owners;
  std::vector<const SpawnerDefinition*> running;
  for (const auto& [id, entry] : owners.directory().entries()) {
    if (entry.origin == Origin::world_file && entry.is_spawner()) {
      running.push_back(&entry.definition());
    }
  }
  name_populations(file.populations, file.bosses, running);
  const auto& given = state.schedules.given();
  SchedulesRow schedules{.schedules = std::move(file.schedules).value_or(given.schedules),
                         .time_zone = std::move(file.time_zone).value_or(given.time_zone)};
  // A time zone that came without schedules may not have been looked up.
  if (!schedules.schedules.empty()) {
    if (const auto problems = validate(ApplyWorld{.time_zone = schedules.time_zone});
        !problems.empty()) {
      return tl::unexpected{to_error(problems)};
    }
  }
  Comparison comparison{file, schedules, state};
  if (comparison.error) {
    return tl::unexpected{*comparison.error};
  }
  if (const auto room = owners.check_room(comparison.more_slots); !room) {
    return tl::unexpected{room.error()};
  }
  if (file.dry_run) {
    return comparison.changes;
  }

  for (const auto id : comparison.leaving) {
    const auto& entry = *owners.directory().find(id);
    entry.is_boss() ? state.bosses.remove(id) : owners.remove(entry);
  }
  if (file.caps) {
    apply_caps(*file.caps, state);
  }
  state.schedules.replace(std::move(schedules));
  for (auto& population : file.populations) {
    owners.put({.definition = std::move(population)}, Origin::world_file);
  }
  for (auto& boss : file.bosses) {
    state.bosses.put(std::move(boss), Origin::world_file);
  }
  for (auto& encounter : std::move(file.encounters).value_or(std::vector<EncounterDefinition>{})) {
    owners.put(Plan::for_encounter(std::move(encounter)), Origin::world_file);
  }
  state.garrisons.replace_file_templates(std::move(file.garrisons));
  return comparison.changes;
}

}  // namespace populace
