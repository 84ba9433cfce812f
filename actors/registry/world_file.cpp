#include "actors/registry/world_file.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "src/rules/bookkeeping/population_names.hpp"

namespace populace {
namespace {

/// What applying a world file would do.
class Comparison {
 public:
  Comparison(const ApplyWorld& file, const Directory& directory, const Bosses& bosses) {
    for (const auto& population : file.populations) {
      more_slots += directory.slots_of(population);
      if (const auto* known = match(directory, population.name, &OwnerEntry::is_spawner)) {
        more_slots -= directory.slots_of(known->definition());
        changes.updated += known->definition() == population ? 0 : 1;
      }
    }
    for (const auto& boss : file.bosses) {
      if (const auto* known = match(directory, boss.name, &OwnerEntry::is_boss)) {
        changes.updated += bosses.definition_of(known->id) == boss ? 0 : 1;
      } else {
        ++more_slots;
      }
    }
    for (const auto& [id, entry] : directory.entries()) {
      if (entry.origin == Origin::world_file && !kept_.contains(id)) {
        leaving.push_back(id);
        more_slots -= directory.slots_of(entry.definition());
        ++changes.removed;
      }
    }
  }

  void compare_templates(const std::vector<GarrisonDefinition>& before,
                         const std::vector<GarrisonDefinition>& after) {
    changes.removed += std::ssize(before);
    for (const auto& garrison : after) {
      const auto known = std::ranges::find(before, garrison.name, &GarrisonDefinition::name);
      if (known == before.end()) {
        ++changes.added;
      } else {
        --changes.removed;
        changes.updated += *known == garrison ? 0 : 1;
      }
    }
  }

  WorldChanges changes;
  std::vector<SpawnerId> leaving;
  std::int64_t more_slots = 0;
  std::optional<Error> clash;

 private:
  /// The entry that a name of the file updates, if any.
  const OwnerEntry* match(const Directory& directory, const std::string& name,
                          bool (OwnerEntry::*same_type)() const) {
    const auto* known = directory.find(name, {});
    if (known != nullptr && (known->*same_type)()) {
      kept_.insert(known->id);
      return known;
    }
    if (known != nullptr && known->origin != Origin::world_file) {
      clash = name_taken_by(*known);
    }
    ++changes.added;
    return nullptr;
  }

  std::set<SpawnerId> kept_;
};

}  // namespace

Expected<WorldChanges> apply_world(ApplyWorld file, Owners& owners, Bosses& bosses,
                                   Garrisons& garrisons) {
  std::vector<const SpawnerDefinition*> running;
  for (const auto& [id, entry] : owners.directory().entries()) {
    if (entry.origin == Origin::world_file && entry.is_spawner()) {
      running.push_back(&entry.definition());
    }
  }
  name_populations(file.populations, file.bosses, running);
  Comparison comparison{file, owners.directory(), bosses};
  comparison.compare_templates(garrisons.file_templates(), file.garrisons);
  if (comparison.clash) {
    return tl::unexpected{*comparison.clash};
  }
  if (const auto room = owners.check_room(comparison.more_slots); !room) {
    return tl::unexpected{room.error()};
  }
  if (file.dry_run) {
    return comparison.changes;
  }
  for (const auto id : comparison.leaving) {
    const auto& entry = *owners.directory().find(id);
    entry.is_boss() ? bosses.remove(id) : owners.remove(entry);
  }
  for (auto& population : file.populations) {
    owners.put_spawner(std::move(population), Origin::world_file);
  }
  for (auto& boss : file.bosses) {
    bosses.put(std::move(boss), Origin::world_file);
  }
  garrisons.replace_file_templates(std::move(file.garrisons));
  return comparison.changes;
}

}  // namespace populace
