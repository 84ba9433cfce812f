#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <populace/geometry.hpp>
#include <tuple>
#include <utility>

#include "src/placement/distance.hpp"

namespace populace {

/// Moving points, found by distance. No operation costs more for the points that are far away.
template <class Key>
class SpatialHash {
 public:
  /// Queries should reach about as far as `range`.
  explicit SpatialHash(double range) : side_{std::max(range, smallest_side)} {}

  void insert(Key key, Vec2 place) {
    auto& entries = cells_[cell_of(place)];
    if (entries.size() >= most_to_scan) {
      offsets_[key] = entries.size();
    }
    entries.emplace_back(key, place);
  }

  /// Takes the place at which the key was inserted.
  void erase(Key key, Vec2 place) {
    const auto cell = cells_.find(cell_of(place));
    auto& entries = cell->second;
    const auto known = offsets_.find(key);
    const auto offset = known != offsets_.end()
                            ? known->second
                            : static_cast<std::size_t>(
                                  std::ranges::find(entries, key, &Entry::first) - entries.begin());
    const auto last = entries[offset] = entries.back();
    entries.pop_back();
    if (entries.size() >= most_to_scan) {
      offsets_.erase(last.first);
      if (offset >= most_to_scan) {
        offsets_[last.first] = offset;
      }
      offsets_.erase(key);
    }
    if (entries.empty()) {
      cells_.erase(cell);
    }
  }

  /// Whether `test(key, place)` holds for any point within `range`, inclusive.
  template <class Test>
  [[nodiscard]] bool any_within(Vec2 centre, double range, Test test) const {
    const auto passes = [&](const Entry& entry) {
      return distance(entry.second, centre) <= range && test(entry.first, entry.second);
    };
    const auto first = cell_of({.x = centre.x - range, .z = centre.z - range});
    const auto last = cell_of({.x = centre.x + range, .z = centre.z + range});
    for (auto x = first.first; x <= last.first; ++x) {
      for (auto z = first.second; z <= last.second; ++z) {
        const auto cell = cells_.find({x, z});
        if (cell != cells_.end() && std::ranges::any_of(cell->second, passes)) {
          return true;
        }
      }
    }
    return false;
  }

  [[nodiscard]] bool any_closer_than(Vec2 centre, double limit) const {
    return any_within(centre, limit,
                      [&](Key, Vec2 place) { return distance(place, centre) < limit; });
  }

  /// Calls `visit(key, place)`, in no promised order.
  template <class Visit>
  void for_each_within(Vec2 centre, double range, Visit visit) const {
    std::ignore = any_within(centre, range, [&](Key key, Vec2 place) {
      visit(key, place);
      return false;
    });
  }

 private:
  using Cell = std::pair<std::int64_t, std::int64_t>;
  using Entry = std::pair<Key, Vec2>;

  /// Keeps the number of a cell within 64 bits.
  static constexpr double smallest_side = 1e-3;

  /// So many entries at the front of a cell are found by a scan, and the rest by `offsets_`.
  static constexpr std::size_t most_to_scan = 32;

  [[nodiscard]] Cell cell_of(Vec2 place) const {
    return {std::llround(std::floor(place.x / side_)), std::llround(std::floor(place.z / side_))};
  }

  double side_;
  boost::unordered_flat_map<Cell, boost::container::small_vector<Entry, 2>> cells_;
  boost::unordered_flat_map<Key, std::size_t> offsets_;
};

}  // namespace populace
