// A zone on a node of a cluster.

#include "tests/actors/support/zone_test.hpp"

namespace populace::test {
namespace {

class ZoneOnANode : public ZoneTest {
 protected:
  ZoneOnANode() {
    in_cluster = true;
    populate({{.name = "wolves"}});
    tell({DispatchDone{.number = 1}});
  }
};

TEST_F(ZoneOnANode, KeepsItsEventsAndNamedAnswersUntilTheHomeHasThem) {
  const Request named{.number = RequestNumber{2}, .id = "once"};
  EXPECT_EQ(tell({Notices{.notices = {removal(101)}, .request = named}}),
            "ack 101, journal (removed 101, once is null)");
  ASSERT_EQ(rows().all<DispatchRow>().size(), 1);
  EXPECT_EQ(rows().all<DispatchRow>().front().number, 2);
}

TEST_F(ZoneOnANode, HandsOverOnlyAfterEveryEarlierInputAndLeavesItsTimersInItsRows) {
  EXPECT_EQ(tell({kill(101), Handover{}}), "ack 101, journal (removed 101), handed over");
  EXPECT_TRUE(actors_named("zone").empty());
  EXPECT_TRUE(actors_named("spawner").empty());
  start({assignment(1, {.definition = {.name = "wolves"}})});
  EXPECT_EQ(wake_at(30), "spawn wolves#2");
}

TEST_F(ZoneOnANode, DropsItsRowsOnlyOnceTheHomeHasItsLastNews) {
  EXPECT_EQ(tell({Close{}}), "despawn 101");
  EXPECT_EQ(obey(), "forget life 1, journal (despawned 101 instance_closed)");
  EXPECT_EQ(tell({DispatchDone{.number = 2}}), "closed");
}

}  // namespace
}  // namespace populace::test
