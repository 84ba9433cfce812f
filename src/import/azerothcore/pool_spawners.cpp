#include "src/import/azerothcore/pool_spawners.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <populace/limits.hpp>

#include "src/import/azerothcore/events.hpp"
#include "src/import/azerothcore/pool_tree.hpp"
#include "src/import/source_text.hpp"
#include "src/import/stable_names.hpp"

namespace populace::azerothcore {
namespace {

/// Whole numbers that add up to the number alive, by the largest remainders.
std::map<std::uint32_t, std::int64_t> counts_by_map(const std::vector<Spot>& spots) {
  std::map<std::uint32_t, double> shares;
  double alive = 0;
  for (const auto& spot : spots) {
    shares[spot.presence.map] += spot.occupancy;
    alive += spot.occupancy;
  }
  std::map<std::uint32_t, std::int64_t> counts;
  std::vector<std::pair<double, std::uint32_t>> by_remainder;
  auto left = std::llround(alive);
  for (const auto& [map, share] : shares) {
    left -= counts[map] = static_cast<std::int64_t>(share);
    by_remainder.emplace_back(std::floor(share) - share, map);
  }
  std::ranges::sort(by_remainder);
  for (const auto& [remainder, map] : by_remainder) {
    counts[map] += left-- > 0 ? 1 : 0;
  }
  return counts;
}

/// What all the spots' kinds share, if anything.
Payload common_appearance(const std::vector<Spot>& spots) {
  const auto& first = spots.front().kinds.front().appearance;
  const bool shared = std::ranges::all_of(spots, [&](const Spot& spot) {
    return std::ranges::all_of(spot.kinds,
                               [&](const PointKind& kind) { return kind.appearance == first; });
  });
  return shared ? first : Payload{};
}

SpawnPoint point_of(Spot& spot, double weight, bool with_appearance) {
  SpawnPoint point{.x = spot.pose.x,
                   .z = spot.pose.z,
                   .y = spot.pose.y,
                   .facing = spot.pose.facing,
                   .weight = without_noise(weight),
                   .respawn_seconds = spot.delay_seconds};
  for (auto& kind : spot.kinds) {
    kind.weight = without_noise(kind.weight);
    kind.appearance = with_appearance ? kind.appearance : Payload{};
  }
  if (spot.kinds.size() == 1 && !spot.kinds.front().appearance) {
    point.kind = spot.kinds.front().kind;
  } else {
    point.kinds = std::move(spot.kinds);
  }
  return point;
}

/// Chances come out in percent, and even draws with a weight of 1.
void add_points(PoolSpawner& spawner, std::vector<Spot>& spots, bool in_percent) {
  const auto most = std::ranges::max_element(spots, {}, &Spot::occupancy)->occupancy;
  auto& definition = spawner.definition;
  definition.appearance = common_appearance(spots);
  for (auto& spot : spots) {
    const auto weight = most == 0 ? 1 : spot.occupancy / (in_percent ? 0.01 : most);
    definition.points.push_back(point_of(spot, weight, !definition.appearance));
    spawner.spawns.insert(spawner.spawns.end(), spot.spawns.begin(), spot.spawns.end());
  }
  definition.count = most == 0 ? 0 : definition.count;
}

/// As in "pool-7/map-1/event-12". Further events are in a hash, as a name's length is limited.
std::string part_name(const std::string& pool, const Presence& presence) {
  auto name = fmt::format("{}/map-{}", pool, presence.map);
  if (presence.events.empty()) {
    return name;
  }
  const auto first = *presence.events.begin();
  name += fmt::format("/{}{}", first < 0 ? "no-" : "", event_flag(std::abs(first)));
  return presence.events.size() == 1
             ? name
             : StableNames{}.take(name, fmt::format("{}", fmt::join(presence.events, ",")));
}

class PoolSpawnerMaker {
 public:
  PoolSpawnerMaker(const std::set<std::uint32_t>& dungeons, ImportReport& notes)
      : dungeons_{&dungeons}, notes_{&notes} {}

  void add(const std::string& name, FlatPool flat, const std::string& where) {
    if (!flat.is_exact) {
      notes_->count("nested pools flattened, keeping the number alive", where);
    }
    const auto counts = counts_by_map(flat.spots);
    std::map<Presence, std::vector<Spot>> groups;
    for (auto& spot : flat.spots) {
      auto& group = groups[spot.presence];
      group.push_back(std::move(spot));
    }
    if (counts.size() > 1) {
      notes_->count("pools of several maps split, and their number alive shared out", where);
    }
    if (groups.size() > counts.size()) {
      notes_->count("pools of members in different events split, under a cap for each map", where);
    }
    std::map<std::uint32_t, int> groups_on_map;
    for (const auto& [presence, spots] : groups) {
      ++groups_on_map[presence.map];
    }
    for (auto& [presence, spots] : groups) {
      auto& spawner = made_.spawners.emplace_back();
      auto& definition = spawner.definition = spawner_for(presence, *dungeons_);
      definition.name = groups.size() == 1 ? name : part_name(name, presence);
      definition.count = std::min(counts.at(presence.map), limits::count);
      if (groups_on_map[presence.map] > 1) {
        definition.cap = part_name(name, {.map = presence.map});
        made_.caps[definition.cap] = definition.count;
        definition.count = std::min(definition.count, std::ssize(spots));
      }
      add_points(spawner, spots, flat.has_chances);
    }
  }

  PoolSpawners finish() && { return std::move(made_); }

 private:
  const std::set<std::uint32_t>* dungeons_;
  ImportReport* notes_;
  PoolSpawners made_;
};

}  // namespace

PoolSpawners make_pool_spawners(const Database& database, const std::set<std::uint32_t>& dungeons,
                                SourceErrors& errors, ImportReport& notes) {
  PoolTree tree{database, errors, notes};
  PoolSpawnerMaker maker{dungeons, notes};
  for (const auto& [number, pool] : database.pools) {
    if (const SpawnId id{.type = SpawnType::pool, .number = number};
        !database.members.contains(id)) {
      maker.add(id.name(), tree.flatten(number), pool.origin.text());
    }
  }
  return std::move(maker).finish();
}

}  // namespace populace::azerothcore
