#include "src/cluster/placements.hpp"

#include <gtest/gtest.h>

namespace populace::cluster {
namespace {

class Placing : public testing::Test {
 protected:
  void add(const std::string& zone, std::uint64_t instances) {
    for (std::uint64_t instance = 0; instance < instances; ++instance) {
      placements.add(PartitionId{++last_}, {.zone = zone, .instance = InstanceId{instance}});
    }
  }
  /// Carries out every move, and answers how many zones were stopped.
  std::size_t settle() {
    std::size_t stopped = 0;
    for (auto moves = placements.plan(); !moves.claims.empty() || !moves.stops.empty();
         moves = placements.plan()) {
      for (const auto& claim : moves.claims) {
        placements.claimed(claim.partition, Fence{number(claim.handed) + 1});
      }
      for (const auto partition : moves.stops) {
        placements.handed_over(partition);
        ++stopped;
      }
    }
    return stopped;
  }
  [[nodiscard]] std::array<std::size_t, 3> shares() const {
    return {placements.zones_of(ann).size(), placements.zones_of(bob).size(),
            placements.zones_of(cat).size()};
  }
  using Shares = std::array<std::size_t, 3>;

  static constexpr NodeId ann{1};
  static constexpr NodeId bob{2};
  static constexpr NodeId cat{3};
  Placements placements;

 private:
  std::uint64_t last_ = 0;
};

TEST_F(Placing, ANewcomerTakesItsShareWithNoMoreMovesThanThat) {
  add("forest", 12);
  placements.join(ann, {});
  placements.join(bob, {});
  EXPECT_EQ(settle(), 0);
  placements.join(cat, {});
  EXPECT_EQ(settle(), 4);
  EXPECT_EQ(shares(), (Shares{4, 4, 4}));
}

TEST_F(Placing, PinnedZonesGoElsewhereOnlyWhileTheirNodeIsAway) {
  add("crypt", 4);
  add("forest", 2);
  placements.join(ann, {});
  placements.join(bob, {"crypt"});
  settle();
  EXPECT_EQ(shares(), (Shares{1, 5, 0}));
  EXPECT_EQ(placements.leave(bob).size(), 5);
  settle();
  EXPECT_EQ(shares(), (Shares{6, 0, 0}));
  placements.join(cat, {"crypt"});
  settle();
  EXPECT_EQ(shares(), (Shares{1, 0, 5}));
}

TEST_F(Placing, ADrainIsDoneOnceItsLastZoneIsClaimedUnderTheHandedFence) {
  add("forest", 1);
  placements.join(ann, {});
  settle();
  placements.join(bob, {});
  placements.drain(ann);
  EXPECT_EQ(placements.plan().stops, std::vector{PartitionId{1}});
  placements.handed_over(PartitionId{1});
  EXPECT_EQ(placements.plan().claims.at(0),
            (Placements::PlannedClaim{bob, PartitionId{1}, Fence{1}}));
  EXPECT_FALSE(placements.is_done_with(ann));
  placements.claimed(PartitionId{1}, Fence{2});
  EXPECT_TRUE(placements.is_done_with(ann));
}

TEST_F(Placing, TheZoneOfALostNodeWaitsForItsLease) {
  add("forest", 1);
  placements.join(ann, {});
  settle();
  placements.join(bob, {});
  placements.leave(ann);
  EXPECT_EQ(placements.plan().claims.at(0).handed, Fence{});
}

TEST_F(Placing, NewInstancesFillTheGapsThatClosedOnesLeft) {
  add("crypt", 4);
  placements.join(ann, {});
  placements.join(bob, {});
  settle();
  placements.remove(PartitionId{2});
  placements.remove(PartitionId{4});
  add("tomb", 2);
  EXPECT_EQ(settle(), 0);
  EXPECT_EQ(shares(), (Shares{2, 2, 0}));
}

}  // namespace
}  // namespace populace::cluster
