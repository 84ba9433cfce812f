#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class SharedCap : public RuleTest {
 protected:
  void allow(std::int64_t orders) {
    step([&] { spawner->allow(orders); });
  }
};

TEST_F(SharedCap, OrdersOnlyWhatItIsAllowed) {
  start({.count = 3, .cap = "wild"});
  allow(2);
  EXPECT_EQ(living.size(), 2U);
  EXPECT_EQ(spawner->orders_wanted(), 1);
  EXPECT_TRUE(explains(R"(1 slot is waiting for room under the cap "wild".)"));
  redefine({.count = 3});
  EXPECT_EQ(living.size(), 3U);
}

TEST_F(SharedCap, AsksFirstForTheEntitiesThatARestartOfTheWorldTook) {
  start({.count = 3, .cap = "wild"});
  allow(2);
  restart_at(10, WorldAfter::restarts);
  EXPECT_EQ(spawner->orders_wanted(), 3);
  EXPECT_EQ(spawner->urgent_orders(), 2);
  allow(2);
  EXPECT_TRUE(living.at(0).restored && living.at(1).restored);
  EXPECT_EQ(spawner->urgent_orders(), 0);
}

}  // namespace
}  // namespace populace::test
