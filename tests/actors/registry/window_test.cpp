// The window of unanswered orders, with real zones and spawners behind it.

#include "tests/actors/support/registry_test.hpp"

namespace populace::test {
namespace {

class RegistryWindow : public RegistryTest {
 protected:
  RegistryWindow() {
    order_window = 2;
    start({.populations = {{.name = "a", .count = 5}}});
  }

  /// What the world has been sent, and leaves unanswered.
  std::string ordered() {
    const auto batches = world.take_all<Orders>();
    for (const auto& batch : batches) {
      for (const auto& order : batch.orders) {
        const auto& ticket = std::get<SpawnOrder>(order).ticket;
        tickets[number(ticket.generation)] = ticket;
      }
    }
    return in_words(batches);
  }

  std::string confirm(std::uint64_t order) {
    report(world, {SpawnConfirmed{.ticket = tickets.at(order), .entity = EntityId{order}}});
    return ordered();
  }

  std::map<std::uint64_t, Ticket> tickets;
};

TEST_F(RegistryWindow, GivesASlowWorldEachOrderOnce) {
  EXPECT_EQ(ordered(), "spawn a#1, spawn a#2");
  std::vector<std::string> later;
  for (std::uint64_t order = 1; order <= 5; ++order) {
    run_until(2.0 * static_cast<double>(order));
    later.push_back(confirm(order));
  }
  EXPECT_EQ(later, (std::vector<std::string>{"spawn a#3", "spawn a#4", "spawn a#5", "", ""}));
  EXPECT_EQ(events(), "spawned 1, spawned 2, spawned 3, spawned 4, spawned 5");
  run_until(100);
  EXPECT_EQ(ordered(), "");
}

TEST_F(RegistryWindow, GivesAWorldThatIgnoresOrdersTheRestAndThenThoseAgain) {
  ordered();
  run_until(5);
  EXPECT_EQ(ordered(), "spawn a#3, spawn a#4");
  EXPECT_EQ(confirm(3), "spawn a#5");
  confirm(4);
  confirm(5);
  run_until(10);
  EXPECT_EQ(ordered(), "spawn a#1, spawn a#2");
  events();
}

TEST_F(RegistryWindow, DropsTheWaitingOrdersOfAZoneThatAnotherWorldTakes) {
  ordered();
  WorldProbe other{system()};
  connect(other, {.zones = std::vector<std::string>{""}});
  obey(other);
  report(world, {SpawnDeclined{.ticket = tickets.at(1)}});
  EXPECT_EQ(ordered(), "");
  events();
}

TEST_F(RegistryWindow, IsEmptyAfterAnAttach) {
  ordered();
  connect(world);
  EXPECT_EQ(obey(world), "spawn a#1, spawn a#2, spawn a#3, spawn a#4, spawn a#5");
  events();
}

}  // namespace
}  // namespace populace::test
