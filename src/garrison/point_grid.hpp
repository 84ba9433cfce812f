#pragma once

#include <cstddef>
#include <cstdint>
#include <populace/geometry.hpp>
#include <vector>

namespace populace {

/// A spatial hash that tells in constant time whether a place is too close to any of its points.
class PointGrid {
 public:
  /// `reach` is the longest distance that will be asked about, and `capacity` about the most
  /// points.
  PointGrid(double reach, std::int64_t capacity);

  /// The table is cleared a piece at a time, so that no one step is long. Use it once it is ready.
  [[nodiscard]] bool ready() const { return heads_.size() == buckets_; }
  void prepare_step();

  void add(Vec2 point);
  void remove_newest();

  /// Whether no point is closer to `place` than `distance`.
  [[nodiscard]] bool is_clear(Vec2 place, double distance) const;

 private:
  /// An index in `entries_`. Chains end at entry 0, which is infinitely far away.
  using EntryIndex = std::uint32_t;
  struct Entry {
    Vec2 point;
    EntryIndex next = 0;
  };

  [[nodiscard]] std::int64_t cell_of(double coordinate) const;
  [[nodiscard]] std::size_t bucket_of(std::int64_t column, std::int64_t row) const;

  double cells_per_length_;
  std::size_t buckets_;
  std::vector<EntryIndex> heads_;
  std::vector<Entry> entries_;
};

}  // namespace populace
