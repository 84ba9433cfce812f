#include "src/import/azerothcore/pool_tree.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <tuple>

namespace populace::azerothcore {
namespace {

constexpr std::size_t deepest_pools = 64;

/// Places that were recorded one by one differ a little.
bool is_one_spot(const std::vector<Spot>& spots) {
  constexpr double tolerance = 0.1;
  const auto& first = spots.front();
  return std::ranges::all_of(spots, [&](const Spot& spot) {
    return spot.presence == first.presence &&
           std::hypot(spot.pose.x - first.pose.x, spot.pose.z - first.pose.z,
                      spot.pose.y - first.pose.y) <= tolerance;
  });
}

}  // namespace

PoolTree::PoolTree(const Database& database, SourceErrors& errors, ImportReport& notes)
    : database_{&database}, errors_{&errors}, notes_{&notes}, spot_maker_{database} {
  for (const auto& [id, member] : database.members) {
    members_[member.pool].push_back(id);
  }
}

FlatPool PoolTree::flatten(std::int64_t pool, std::size_t depth) {
  const auto& row = database_->pools.at(pool);
  if (depth == deepest_pools) {
    errors_->add(row.origin.text(),
                 fmt::format("pools are nested deeper than the limit of {}", deepest_pools));
    return {};
  }
  auto members = members_of(pool, depth);
  if (members.empty()) {
    notes_->count("pools skipped, as they have no spawns", row.origin.text());
    return {};
  }
  if (row.max_limit == 0) {
    notes_->count("pools that spawn nothing, as their max_limit is 0", row.origin.text());
  }
  FlatPool flat{.has_chances = settle_chances(members, row)};
  const auto active = std::min(row.max_limit, std::ssize(members));
  const auto events = events_of(*database_, {.type = SpawnType::pool, .number = pool});
  for (auto& [content, share] : members) {
    flat.is_exact = flat.is_exact && content.spots.size() == 1;
    for (auto& spot : content.spots) {
      spot.occupancy *= share * static_cast<double>(active);
      spot.presence.events.insert(events.begin(), events.end());
      flat.spots.push_back(std::move(spot));
    }
  }
  // Only one member is there at a time, so those in one place are one spot.
  if (active == 1 && depth > 0 && is_one_spot(flat.spots)) {
    flat.spots = {join(flat.spots, row)};
  } else if (active == 1 && (depth > 0 || !flat.is_exact)) {
    flat.spots = join_by_place(std::move(flat.spots), row);
  }
  return flat;
}

std::vector<PoolTree::Member> PoolTree::members_of(std::int64_t pool, std::size_t depth) {
  std::vector<Member> members;
  for (const auto id : members_[pool]) {
    auto content = id.type == SpawnType::pool
                       ? flatten(id.number, depth + 1)
                       : FlatPool{.spots = {spot_maker_.make(id, database_->spawns.at(id))}};
    if (!content.spots.empty()) {
      members.push_back(
          {.content = std::move(content), .chance = database_->members.at(id).chance});
    }
  }
  return members;
}

bool PoolTree::settle_chances(std::vector<Member>& members, const PoolRow& pool) {
  constexpr double certain = 100;
  constexpr double rounding = 0.01;
  double given = 0;
  double others = 0;
  for (const auto& member : members) {
    given += member.chance;
    others += member.chance == 0 ? 1 : 0;
  }
  const bool count = given > 0 && pool.max_limit == 1;
  const auto left = others > 0 ? std::max(certain - given, 0.0) : 0;
  if (given > 0 && !count) {
    notes_->count("pools whose chances were ignored, as their max_limit is not 1",
                  pool.origin.text());
  } else if (count && std::abs(given + left - certain) > rounding) {
    notes_->count("pools whose chances were scaled to add up to 100", pool.origin.text());
  }
  for (auto& member : members) {
    const auto percent = member.chance > 0 ? member.chance : left / others;
    member.chance = count ? percent / (given + left) : 1 / static_cast<double>(members.size());
  }
  return count;
}

/// The likeliest gives the place and the delay.
Spot PoolTree::join(const std::vector<Spot>& spots, const PoolRow& pool) {
  const auto& likeliest = *std::ranges::max_element(spots, {}, &Spot::occupancy);
  Spot joined{.presence = likeliest.presence,
              .pose = likeliest.pose,
              .delay_seconds = likeliest.delay_seconds,
              .occupancy = 0};
  for (const auto& spot : spots) {
    joined.occupancy += spot.occupancy;
    joined.spawns.insert(joined.spawns.end(), spot.spawns.begin(), spot.spawns.end());
  }
  if (spots.size() == 1 || joined.occupancy == 0) {
    joined.kinds = likeliest.kinds;
    return joined;
  }
  std::map<std::string_view, std::size_t> places;
  bool alike = true;
  for (const auto& spot : spots) {
    double weights = 0;
    for (const auto& kind : spot.kinds) {
      weights += kind.weight;
    }
    for (const auto& kind : spot.kinds) {
      const auto [place, fresh] = places.try_emplace(kind.kind, joined.kinds.size());
      if (fresh) {
        joined.kinds.push_back({.kind = kind.kind, .weight = 0, .appearance = kind.appearance});
      }
      auto& sum = joined.kinds[place->second];
      sum.weight += 100 * (kind.weight / weights) * (spot.occupancy / joined.occupancy);
      alike = alike && sum.appearance == kind.appearance;
    }
    alike = alike && spot.pose == joined.pose && spot.delay_seconds == joined.delay_seconds;
  }
  if (!alike) {
    notes_->count("points whose spawns differ in facing, delay or appearance given one of each",
                  pool.origin.text());
  }
  return joined;
}

std::vector<Spot> PoolTree::join_by_place(std::vector<Spot> spots, const PoolRow& pool) {
  std::map<std::tuple<Presence, double, double, double>, std::vector<Spot>> by_place;
  for (auto& spot : spots) {
    auto& same = by_place[{spot.presence, spot.pose.x, spot.pose.z, spot.pose.y}];
    same.push_back(std::move(spot));
  }
  spots.clear();
  for (const auto& [place, same] : by_place) {
    spots.push_back(join(same, pool));
  }
  return spots;
}

}  // namespace populace::azerothcore
