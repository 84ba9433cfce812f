#include "src/rules/owners/tally.hpp"

#include <utility>

namespace populace {

Tally::Tally(const Blueprint& blueprint) {
  for (const auto& kind : blueprint.definition.kinds) {
    if (kind.max) {
      capped_kinds_.emplace(kind.kind, 0);
    }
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
    ++kind->second;
  }
  if (tracks_point(body) && points_[*body.point].entities++ == 0) {
    swap_free(points_[*body.point].place_in_free, free_.size() - 1);
    free_.pop_back();
  }
}

void Tally::remove(const Body& body) {
  if (const auto kind = capped_kinds_.find(body.kind); kind != capped_kinds_.end()) {
    --kind->second;
  }
  if (tracks_point(body) && --points_[*body.point].entities == 0) {
    points_[*body.point].place_in_free = static_cast<std::uint32_t>(free_.size());
    free_.push_back(*body.point);
  }
}

std::int64_t Tally::of_kind(std::string_view kind) const {
  const auto counted = capped_kinds_.find(kind);
  return counted == capped_kinds_.end() ? 0 : counted->second;
}

std::uint32_t Tally::draw_free_point(std::size_t nth, Random& random) {
  swap_free(nth, nth + random.below(free_.size() - nth));
  return free_[nth];
}

bool Tally::tracks_point(const Body& body) const {
  return body.point && *body.point < points_.size();
}

void Tally::swap_free(std::size_t first, std::size_t second) {
  std::swap(points_[free_[first]].place_in_free, points_[free_[second]].place_in_free);
  std::swap(free_[first], free_[second]);
}

}  // namespace populace
