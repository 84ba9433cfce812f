#include "src/garrison/building_index.hpp"

#include <algorithm>

#include "src/placement/distance.hpp"

namespace populace {
namespace {

constexpr std::uint32_t buildings_per_leaf = 8;

Vec2 centre_of(const Building& building) { return {.x = building.x, .z = building.z}; }

}  // namespace

BuildingIndex::BuildingIndex(std::span<const Building> buildings)
    : buildings_(buildings.begin(), buildings.end()), counts_{buildings} {
  if (!buildings_.empty()) {
    add_node(0, static_cast<std::uint32_t>(buildings_.size()));
  }
}

void BuildingIndex::add_node(std::uint32_t first, std::uint32_t count) {
  const auto members = std::span{buildings_}.subspan(first, count);
  auto bounds = Box::at(centre_of(members.front()));
  for (const auto& building : members) {
    const auto disc = Box::at(centre_of(building)).grown(building.radius);
    bounds.include(disc.min);
    bounds.include(disc.max);
  }
  const auto place = nodes_.size();
  nodes_.push_back({.bounds = bounds, .first = first, .count = count});
  if (count > buildings_per_leaf) {
    const bool wide = bounds.max.x - bounds.min.x > bounds.max.z - bounds.min.z;
    const auto half = count / 2;
    std::ranges::nth_element(members, members.begin() + half, {},
                             wide ? &Building::x : &Building::z);
    add_node(first, half);
    add_node(first + half, count - half);
  }
  nodes_[place].after = static_cast<std::uint32_t>(nodes_.size());
}

template <class Test>
bool BuildingIndex::any_near(Vec2 point, double distance, Test test) const {
  for (std::size_t place = 0; place < nodes_.size();) {
    const auto& node = nodes_[place];
    if (squared_gap_to(node.bounds, point) > distance * distance) {
      place = node.after;
      continue;
    }
    if (node.count <= buildings_per_leaf &&
        std::ranges::any_of(std::span{buildings_}.subspan(node.first, node.count), test)) {
      return true;
    }
    ++place;
  }
  return false;
}

bool BuildingIndex::is_clear(Vec2 point, double clearance) const {
  if (counts_.surely_clear(point, clearance)) {
    return true;
  }
  if (counts_.surely_near(point, clearance)) {
    return false;
  }
  return !any_near(point, clearance, [&](const Building& building) {
    const double least = building.radius + clearance;
    return squared_distance(centre_of(building), point) < least * least;
  });
}

std::int64_t BuildingIndex::count_within(Vec2 point, double radius) const {
  std::int64_t count = 0;
  any_near(point, radius, [&](const Building& building) {
    count += squared_distance(centre_of(building), point) <= radius * radius ? 1 : 0;
    return false;
  });
  return count;
}

}  // namespace populace
