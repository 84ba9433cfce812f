#include "src/rules/owners/tally.hpp"

#include <algorithm>
#include <utility>

namespace populace {

Tally::Tally(const Blueprint& blueprint) {
  const auto& kinds = blueprint.definition.kinds;
  const auto has_max = [](const WeightedKind& kind) { return kind.max.has_value(); };
  if (std::ranges::none_of(kinds, has_max) && blueprint.definition.points.empty()) {
    return;
  }
  auto& [capped_kinds, room, points, free] = limits_.edit();
  for (const auto& kind : kinds) {
    if (kind.max) {
      capped_kinds.emplace(kind.kind, room.size());
    }
    room.push_back(kind.max.value_or(1));
  }
  if (blueprint.as<SetRole>() == nullptr) {
    for (std::uint32_t point = 0; point < blueprint.definition.points.size(); ++point) {
      points.push_back({.place_in_free = point});
      free.push_back(point);
    }
  }
}

void Tally::add(const Body& body) {
  if (!limits_) {
    return;
  }
  auto& [capped_kinds, room, points, free] = limits_.edit();
  if (const auto kind = capped_kinds.find(body.kind); kind != capped_kinds.end()) {
    --room[kind->second];
  }
  if (tracks_point(body) && points[*body.point].entities++ == 0) {
    swap_free(points[*body.point].place_in_free, free.size() - 1);
    free.pop_back();
  }
}

void Tally::remove(const Body& body) {
  if (!limits_) {
    return;
  }
  auto& [capped_kinds, room, points, free] = limits_.edit();
  if (const auto kind = capped_kinds.find(body.kind); kind != capped_kinds.end()) {
    ++room[kind->second];
  }
  if (tracks_point(body) && --points[*body.point].entities == 0) {
    points[*body.point].place_in_free = static_cast<std::uint32_t>(free.size());
    free.push_back(*body.point);
  }
}

std::uint32_t Tally::draw_free_point(std::size_t nth, Random& random) {
  const auto& points = limits_->points;
  const auto& free = limits_->free;
  // The order of `free` is lost in a restart, so the draw must not depend on it. Either way takes
  // about the square root of the number of points at worst.
  const auto left = free.size() - nth;
  std::uint32_t point = 0;
  if (left * left > points.size()) {
    do {
      point = static_cast<std::uint32_t>(random.below(points.size()));
    } while (points[point].entities > 0 || points[point].place_in_free < nth);
  } else {
    std::vector<std::uint32_t> undrawn{free.begin() + static_cast<std::ptrdiff_t>(nth), free.end()};
    const auto drawn = undrawn.begin() + static_cast<std::ptrdiff_t>(random.below(left));
    std::ranges::nth_element(undrawn, drawn);
    point = *drawn;
  }
  swap_free(nth, points[point].place_in_free);
  return point;
}

bool Tally::tracks_point(const Body& body) const {
  return body.point && *body.point < limits_->points.size();
}

void Tally::swap_free(std::size_t first, std::size_t second) {
  auto& [capped_kinds, room, points, free] = limits_.edit();
  std::swap(points[free[first]].place_in_free, points[free[second]].place_in_free);
  std::swap(free[first], free[second]);
}

}  // namespace populace
