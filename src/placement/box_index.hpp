#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <populace/geometry.hpp>
#include <vector>

#include "src/placement/box.hpp"

namespace populace {

/// Finds the boxes that hold a point, in logarithmic time.
class BoxIndex {
 public:
  using Key = std::uint64_t;

  BoxIndex();
  BoxIndex(BoxIndex&& other) noexcept;
  BoxIndex& operator=(BoxIndex&& other) noexcept;
  ~BoxIndex();

  void insert(const Box& box, Key key);

  /// Takes the box exactly as it was inserted. False if there is no such entry.
  bool remove(const Box& box, Key key);

  /// The keys of the boxes that hold `point`, in rising order.
  [[nodiscard]] std::vector<Key> query(Vec2 point) const;

  /// The keys of the boxes that share a point with `box`, in rising order.
  [[nodiscard]] std::vector<Key> overlapping(const Box& box) const;

  /// As `overlapping`, in no promised order and without allocating. `visit` must not change the
  /// index.
  void for_each_overlapping(const Box& box, const std::function<void(Key)>& visit) const;

 private:
  struct Tree;
  std::unique_ptr<Tree> tree_;
};

}  // namespace populace
