#include "src/rules/bookkeeping/population_names.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <string>
#include <unordered_set>
#include <vector>

#include "messages/pack/pack.hpp"
#include "messages/reserved_names.hpp"

namespace populace {
namespace {

std::string natural_name(const SpawnerDefinition& population) {
  Vec2 place{.x = population.x, .z = population.z};
  if (!population.points.empty()) {
    place = {.x = population.points.front().x, .z = population.points.front().z};
  } else if (!population.polygon.empty()) {
    place = population.polygon.front();
  }
  return fmt::format("{}{}/{}@{},{}", escape_before(population.zone), population.zone,
                     population.kind, place.x, place.z);
}

std::string contents_of(SpawnerDefinition population) {
  population.name.clear();
  return pack(population);
}

}  // namespace

void name_populations(std::vector<SpawnerDefinition>& populations,
                      const std::vector<BossDefinition>& bosses,
                      const std::vector<const SpawnerDefinition*>& running) {
  std::unordered_set<std::string> taken;
  std::map<std::string, std::vector<SpawnerDefinition*>> unnamed;
  for (const auto& boss : bosses) {
    taken.insert(boss.name);
  }
  for (auto& population : populations) {
    if (population.name.empty()) {
      unnamed[natural_name(population)].push_back(&population);
    } else {
      taken.insert(population.name);
    }
  }
  std::multimap<std::string, std::string> running_names;  // by contents
  for (const auto* known : running) {
    if (!taken.contains(known->name) && known->name.starts_with(natural_name(*known))) {
      running_names.emplace(contents_of(*known), known->name);
    }
  }
  for (auto& [name, twins] : unnamed) {
    for (auto* twin : twins) {
      const auto contents = contents_of(*twin);
      if (const auto same = running_names.lower_bound(contents);
          same != running_names.end() && same->first == contents) {
        twin->name = *taken.insert(running_names.extract(same).mapped()).first;
      }
    }
    std::erase_if(twins, [](const auto* twin) { return !twin->name.empty(); });
    std::ranges::stable_sort(twins, {}, [](const auto* twin) { return pack(*twin); });
    std::size_t suffix = 1;
    for (auto* twin : twins) {
      twin->name = name;
      while (!taken.insert(twin->name).second) {
        twin->name = fmt::format("{}#{}", name, ++suffix);
      }
    }
  }
}

}  // namespace populace
