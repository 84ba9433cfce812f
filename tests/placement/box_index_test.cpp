#include "src/placement/box_index.hpp"

#include <gtest/gtest.h>
#include <map>

#include "src/placement/random.hpp"

namespace populace {
namespace {

using Keys = std::vector<BoxIndex::Key>;

TEST(BoxIndex, EdgesCountAndEqualBoxesKeepTheirOwnKeys) {
  const Box box{{0, 0}, {10, 10}};
  BoxIndex index;
  index.insert(box, 2);
  index.insert(box, 1);
  index.insert(Box::at({10, 10}), 3);
  EXPECT_EQ(index.query({10, 10}), (Keys{1, 2, 3}));
  EXPECT_EQ(index.query({10.001, 10}), Keys{});

  EXPECT_TRUE(index.remove(box, 2));
  EXPECT_FALSE(index.remove(box, 2));
  EXPECT_EQ(index.query({0, 0}), Keys{1});
  EXPECT_EQ(index.query({10, 10}), (Keys{1, 3}));
}

TEST(BoxIndex, AgreesWithAListThroughInsertsAndRemovals) {
  Random random{Seed{1}};
  BoxIndex index;
  std::map<BoxIndex::Key, Box> boxes;
  const auto any_box = [&] {
    return Box::at(random.in_disc({}, 500)).grown(random.between(0, 60));
  };
  for (BoxIndex::Key key = 0; key < 1000; ++key) {
    index.insert(boxes[key] = any_box(), key);
    if (const auto old = boxes.find(random.below(key + 1)); old != boxes.end()) {
      ASSERT_TRUE(index.remove(old->second, old->first));
      boxes.erase(old);
    }
    const auto probe = any_box();
    Keys holding;
    Keys overlapping;
    for (const auto& [other, box] : boxes) {
      if (box.contains(probe.min)) {
        holding.push_back(other);
      }
      if (box.overlaps(probe)) {
        overlapping.push_back(other);
      }
    }
    ASSERT_EQ(index.query(probe.min), holding);
    ASSERT_EQ(index.overlapping(probe), overlapping);
  }
}

}  // namespace
}  // namespace populace
