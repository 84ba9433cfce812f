#include "tests/actors/support/registry_test.hpp"

namespace populace::test {
namespace {

class RegistrySyncs : public RegistryTest {
 protected:
  RegistrySyncs() {
    start({.populations = {{.name = "wolves", .zone = "forest"}}});
    settle();
  }

  void report_kill() {
    send_as(*world, *registry,
            WorldReport{
                .incarnation = world.incarnation,
                .epoch = world.epoch,
                .notices = {RemoveEntity{.entity = EntityId{101},
                                         .ticket = world.live.extract(EntityId{101}).mapped()}}});
  }
};

TEST_F(RegistrySyncs, OnlyOnceAZoneThatWasDownHasCommittedWhatWaitedForIt) {
  crash(actors_named("zone").at(0));
  logged();
  report_kill();
  send(client, *registry, Sync{CallId{7}});
  EXPECT_TRUE(client.idle());
  EXPECT_EQ(ask(GetStatus{}).open_requests, 0);
  run_until(1);
  EXPECT_EQ(client.take<Reply>(), Reply{.id = CallId{7}});
  EXPECT_EQ(events(), "removed 101");
  attach(world);
}

TEST_F(RegistrySyncs, NotWhileTheGeneratorIsDown) {
  crash(actors_named("generator").at(0));
  send(client, *registry, Sync{});
  EXPECT_EQ(in_words(client.take<Reply>().outcome), "error unavailable");
}

TEST_F(RegistrySyncs, OnlyOnceTheStoreHasTakenTheKill) {
  store->failing = true;
  report_kill();
  send(client, *registry, Sync{});
  EXPECT_TRUE(client.idle());
  store->failing = false;
  run_until(1);
  EXPECT_EQ(client.take<Reply>(), Reply{});
  EXPECT_EQ(events(), "removed 101");
  world.take_all<AttachRequest>();
  logged();
}

}  // namespace
}  // namespace populace::test
