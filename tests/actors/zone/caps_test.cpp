#include "tests/actors/support/zone_test.hpp"

namespace populace::test {
namespace {

class ZoneCaps : public ZoneTest {
 protected:
  Assign capped(int life, std::string name, int count, std::string cap = "wild") {
    auto assign = assignment(
        life, {.definition = {.name = std::move(name), .count = count, .cap = std::move(cap)}});
    assign.cap_max = 2;
    return assign;
  }
};

TEST_F(ZoneCaps, GiveFreedRoomToTheNextInTheQueue) {
  EXPECT_EQ(start({capped(1, "a", 3), capped(2, "b", 3), capped(3, "c", 3)}),
            "spawn a#1, spawn b#1");
  obey();
  EXPECT_EQ(tell({kill(101)}), "ack 101, removed 101, spawn c#1");
  EXPECT_EQ(tell({kill(201)}), "ack 201, removed 201, spawn a#2");
}

TEST_F(ZoneCaps, FollowANewMaxAndAnUpdateAtOnce) {
  start({capped(1, "a", 4)});
  obey();
  EXPECT_EQ(tell({CapChanged{.cap = "wild", .max = 1}}), "");
  EXPECT_EQ(tell({CapChanged{.cap = "wild", .max = 3}}), "spawn a#3");
  EXPECT_EQ(tell({capped(1, "a", 4, "")}), "spawn a#4");
}

TEST_F(ZoneCaps, KeepTheRoomOfAnEntityUntilItHasLeftTheWorld) {
  start({capped(1, "a", 2)});
  obey();
  EXPECT_EQ(tell({capped(2, "b", 1), End{.life = LifeId{1}}}), "hand over 101, hand over 102");
  EXPECT_EQ(obey(), "forget life 1, spawn b#1");
}

TEST_F(ZoneCaps, GiveRoomFirstToWhatWasLiveBeforeTheWorldRestarted) {
  start({capped(2, "b", 2)});
  obey();
  attachment.reset();
  start({capped(1, "a", 2), capped(2, "b", 2)});
  EXPECT_EQ(tell({Inventory{.attachment = new_world}}), "restore b#3, restore b#4");
}

}  // namespace
}  // namespace populace::test
