#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class MissedOpening : public RuleTest {
 protected:
  void defeat_with(When when, const Words& flags) {
    start({.respawn = RespawnAt::next_window, .when = std::move(when)});
    set_flags(flags);
    remove();
  }

  void miss_rise_of(const std::string& flag) {
    ++surroundings.flags.rises[flag];
    restart_at(20);
  }
};

TEST_F(MissedOpening, EndsAWaitForTheNextWindow) {
  defeat_with({.flags = {"fair"}}, {"fair"});
  restart_at(10);
  miss_rise_of("fair");
  EXPECT_EQ(spawn_times, (Times{0, 20}));
}

TEST_F(MissedOpening, MayBeTheEndOfAFlagThatClosesIt) {
  defeat_with({.unless = {"rain"}}, {});
  miss_rise_of("rain");
  EXPECT_EQ(spawn_times, (Times{0, 20}));
}

TEST_F(MissedOpening, IsNoneWhileAnotherOfAnyFlagsStayedSet) {
  defeat_with({.any_flags = {"fog", "rain"}}, {"fog"});
  miss_rise_of("rain");
  EXPECT_EQ(spawn_times, Times{0});
}

}  // namespace
}  // namespace populace::test
