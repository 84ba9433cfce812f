#include "src/rules/owners/tally.hpp"

#include <algorithm>
#include <utility>

namespace populace {

Tally::Tally(const Blueprint& blueprint) {
  for (const auto& kind : blueprint.definition.kinds) {
    if (kind.max) {
      capped_kinds_.emplace(kind.kind, room_.size());
    }
    room_.push_back(kind.max.value_or(1));
  }
  if (blueprint.as<SetRole>() == nullptr) {
    for (std::uint32_t point = 0; point < blueprint.definition.points.size(); ++point) {
      points_.push_back({.place_in_free = point});
      free_.push_back(point);
    }
  }
}

void Tally::add(const Body& body) {
  if (const auto kind = capped_kinds_.find(body.kind); kind != capped_kinds_.end()) {
    --room_[kind->second];
  }
  if (tracks_point(body) && points_[*body.point].entities++ == 0) {
    swap_free(points_[*body.point].place_in_free, free_.size() - 1);
    free_.pop_back();
  }
}

void Tally::remove(const Body& body) {
  if (const auto kind = capped_kinds_.find(body.kind); kind != capped_kinds_.end()) {
    ++room_[kind->second];
  }
  if (tracks_point(body) && --points_[*body.point].entities == 0) {
    points_[*body.point].place_in_free = static_cast<std::uint32_t>(free_.size());
    free_.push_back(*body.point);
  }
}

std::uint32_t Tally::draw_free_point(std::size_t nth, Random& random) {
  // The order of `free_` is lost in a restart, so the draw must not depend on it. Either way takes
  // about the square root of the number of points at worst.
  const auto left = free_.size() - nth;
  std::uint32_t point = 0;
  if (left * left > points_.size()) {
    do {
      point = static_cast<std::uint32_t>(random.below(points_.size()));
    } while (points_[point].entities > 0 || points_[point].place_in_free < nth);
  } else {
    std::vector<std::uint32_t> undrawn{free_.begin() + static_cast<std::ptrdiff_t>(nth),
                                       free_.end()};
    const auto drawn = undrawn.begin() + static_cast<std::ptrdiff_t>(random.below(left));
    std::ranges::nth_element(undrawn, drawn);
    point = *drawn;
  }
  swap_free(nth, points_[point].place_in_free);
  return point;
}

bool Tally::tracks_point(const Body& body) const {
  return body.point && *body.point < points_.size();
}

void Tally::swap_free(std::size_t first, std::size_t second) {
  std::swap(points_[free_[first]].place_in_free, points_[free_[second]].place_in_free);
  std::swap(free_[first], free_[second]);
}

}  // namespace populace
