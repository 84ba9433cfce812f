#include "src/placement/box_index.hpp"

#include <algorithm>
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/geometries/register/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/index/cartesian.hpp>
#include <boost/iterator/function_output_iterator.hpp>
#include <utility>

BOOST_GEOMETRY_REGISTER_POINT_2D(populace::Vec2, double, boost::geometry::cs::cartesian, x, z)
BOOST_GEOMETRY_REGISTER_BOX(populace::Box, populace::Vec2, min, max)

namespace populace {

namespace bgi = boost::geometry::index;

struct BoxIndex::Tree {
  using Entry = std::pair<Box, Key>;

  /// Exact, where the default allows for rounding.
  struct Same {
    bool operator()(const Entry& a, const Entry& b) const { return a == b; }
  };

  // The R* rules keep nodes from overlapping when boxes arrive one at a time.
  bgi::rtree<Entry, bgi::rstar<16>, bgi::indexable<Entry>, Same> entries;
};

BoxIndex::BoxIndex() : tree_{std::make_unique<Tree>()} {}
BoxIndex::BoxIndex(BoxIndex&& other) noexcept = default;
BoxIndex& BoxIndex::operator=(BoxIndex&& other) noexcept = default;
BoxIndex::~BoxIndex() = default;

void BoxIndex::insert(const Box& box, Key key) { tree_->entries.insert(Tree::Entry{box, key}); }

bool BoxIndex::remove(const Box& box, Key key) {
  return tree_->entries.remove(Tree::Entry{box, key}) > 0;
}

std::vector<BoxIndex::Key> BoxIndex::query(Vec2 point) const { return overlapping(Box::at(point)); }

std::vector<BoxIndex::Key> BoxIndex::overlapping(const Box& box) const {
  std::vector<Key> keys;
  for_each_overlapping(box, [&](Key key) { keys.push_back(key); });
  std::ranges::sort(keys);
  return keys;
}

void BoxIndex::for_each_overlapping(const Box& box, const std::function<void(Key)>& visit) const {
  tree_->entries.query(
      bgi::intersects(box),
      boost::make_function_output_iterator([&](const Tree::Entry& entry) { visit(entry.second); }));
}

}  // namespace populace
