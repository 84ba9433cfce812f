#include <gtest/gtest.h>
#include <utility>

#include "src/http/blocking_caller.hpp"
#include "src/http/event_streams.hpp"
#include "src/http/remote_world.hpp"
#include "src/http/world_sessions.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

/// A service that says only what the test has it say, to the port that was opened last.
struct ScriptedGateway final : Gateway {
  struct DeafPort final : ServicePort {
    void send(ToService /*message*/) override {}
  };

  std::unique_ptr<ServicePort> open(ServicePort::Receiver receiver) override {
    say = std::move(receiver);
    return std::make_unique<DeafPort>();
  }
  [[nodiscard]] bool is_running() const override { return true; }
  [[nodiscard]] bool is_in_touch() const override { return true; }
  [[nodiscard]] std::size_t running_actors() override { return 0; }

  ServicePort::Receiver say;
};

EventBatch one_event(std::uint64_t seq) {
  DayStarted event;
  event.seq = seq;
  return {.events = {event}};
}

TEST(EventStreams, TellASlowReaderAfterWhatItHadQueuedAndKeepNoMore) {
  ScriptedGateway gateway;
  EventStreams streams{gateway, {.readers = 1, .queued_events = 2}};
  const auto response = streams.open({});
  for (std::uint64_t seq = 1; seq <= 100; ++seq) {
    gateway.say(one_event(seq));
  }
  EXPECT_EQ(streams.load().queued_events, 2);
  const auto queued = response.stream().value();
  EXPECT_TRUE(contains(queued, "id: 2\n"));
  EXPECT_FALSE(contains(queued, "id: 3\n"));
  gateway.say(one_event(101));  // it would hide the gap
  EXPECT_EQ(response.stream(), "data: {\"event\":\"reader_too_slow\"}\n\n");
  EXPECT_EQ(response.stream(), std::nullopt);
}

TEST(EventStreams, TellOfAGapInItsPlaceAndGiveNoOpeningIdAfterAnEvent) {
  ScriptedGateway gateway;
  EventStreams streams{gateway, {.readers = 1, .queued_events = 9}};
  const auto response = streams.open({});
  gateway.say(one_event(1));
  gateway.say(EventsMissed{.next = 5});
  gateway.say(Reply{.outcome = Status{.last_event = 4}});
  gateway.say(ServiceEnded{});
  const auto text = response.stream().value();
  EXPECT_TRUE(text.starts_with("id: 1\n"));
  EXPECT_TRUE(text.ends_with("data: {\"event\":\"events_missed\",\"next\":5}\n\n"));
  EXPECT_EQ(response.stream(), std::nullopt);
}

TEST(RemoteWorld, BoundsItsQueueAndEmptiesItForANewEpoch) {
  ScriptedGateway gateway;
  RemoteWorld world{gateway, 3};
  gateway.say(Orders{.orders = std::vector<Order>(10)});
  EXPECT_EQ(world.queued(), 3);
  gateway.say(AttachRequest{.epoch = Epoch{2}});
  const auto mail = world.poll({});
  ASSERT_EQ(mail.size(), 1);
  EXPECT_EQ(std::get<AttachRequest>(mail.front()).epoch, Epoch{2});
}

TEST(WorldSessions, MakeRoomOnlyByForgettingDetachedWorlds) {
  ScriptedGateway gateway;
  WorldSessions sessions{gateway, {.worlds = 1, .queued_orders = 1}, Log{}};
  EXPECT_EQ(sessions.connect("").status, 200);
  EXPECT_EQ(sessions.connect("").status, 503);
  gateway.say(Detached{});
  EXPECT_EQ(sessions.connect("").status, 200);
}

TEST(BlockingCaller, GivesUpOnAnAnswerAndIgnoresItWhenItComes) {
  ScriptedGateway gateway;
  BlockingCaller service{gateway};
  const auto unanswered = std::get<Error>(service.call(GetClock{}, {}, {}));
  EXPECT_EQ(unanswered.code, ErrorCode::unavailable);
  EXPECT_TRUE(contains(unanswered.message, "may still take effect"));
  gateway.say(Reply{.id = CallId{1}, .outcome = true});
  service.close();
  EXPECT_EQ(service.status().error().message, "the service is stopping");
}

}  // namespace
}  // namespace populace::test
