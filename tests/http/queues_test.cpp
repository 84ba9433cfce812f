#include <gtest/gtest.h>
#include <utility>

#include "src/http/blocking_caller.hpp"
#include "src/http/command_route.hpp"
#include "src/http/remote_world.hpp"
#include "src/http/world_sessions.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

/// A service that says only what the test has it say, to the port that was opened last.
struct ScriptedGateway final : Gateway {
  struct Port final : ServicePort {
    explicit Port(ScriptedGateway& owner) : gateway{&owner} {}
    void send(ToService message) override { gateway->hear(message); }

    ScriptedGateway* gateway;
  };

  std::unique_ptr<ServicePort> open(ServicePort::Receiver receiver) override {
    say = std::move(receiver);
    return std::make_unique<Port>(*this);
  }
  [[nodiscard]] bool is_running() const override { return true; }
  [[nodiscard]] bool is_in_touch() const override { return true; }
  [[nodiscard]] std::size_t running_actors() override { return 0; }

  ServicePort::Receiver say;
  std::function<void(const ToService&)> hear = [](const ToService&) {};
};

TEST(RemoteWorld, BoundsItsQueueAndEmptiesItForANewEpoch) {
  ScriptedGateway gateway;
  ByteBudget budget{0};
  RemoteWorld world{gateway, 3, budget};
  gateway.say(Orders{.orders = std::vector<Order>(10)});
  EXPECT_EQ(world.queued(), 3);
  gateway.say(AttachRequest{.epoch = Epoch{2}});
  const auto mail = world.poll({});
  ASSERT_EQ(mail.size(), 1);
  EXPECT_EQ(std::get<AttachRequest>(mail.front()).epoch, Epoch{2});
}

TEST(RemoteWorld, DropsARequestThatWasRepeatedWhileItsAnswerCame) {
  ScriptedGateway gateway;
  ByteBudget budget{1000};
  RemoteWorld world{gateway, 3, budget};
  const Attach answer{.request = {.epoch = Epoch{2}}};
  ASSERT_TRUE(world.attach({.attach = answer, .part = 1, .parts = 2}));
  gateway.say(answer.request);
  ASSERT_TRUE(world.attach({.attach = answer, .part = 2, .parts = 2}));
  EXPECT_EQ(world.queued(), 0);
  gateway.say(AttachRequest{.epoch = Epoch{3}});
  ASSERT_TRUE(world.attach({.attach = answer}));
  EXPECT_EQ(world.queued(), 1);
}

TEST(RemoteWorld, CountsAPartAsAPollAndFreesThePartsWhenItIsDetached) {
  ScriptedGateway gateway;
  ByteBudget budget{1};
  RemoteWorld world{gateway, 3, budget};
  const auto before = RemoteWorld::Clock::now();
  ASSERT_TRUE(world.attach({.part = 1, .parts = 3}));
  EXPECT_TRUE(world.has_polled_since(before));
  EXPECT_FALSE(ByteBudget::Share{budget}.add(1));
  gateway.say(Detached{});
  EXPECT_TRUE(world.attach({.part = 2, .parts = 3}));  // a 404 would have it take its zones back
  EXPECT_TRUE(ByteBudget::Share{budget}.add(1));
}

TEST(ByteBudget, GrantsUntilItIsUsedUpAndAlwaysWhatIsUncounted) {
  ByteBudget budget{100};
  ByteBudget::Share small{budget, 10};
  {
    ByteBudget::Share large{budget};
    EXPECT_TRUE(large.add(99));
    EXPECT_TRUE(large.add(500));
    EXPECT_FALSE(large.add(1));
    EXPECT_FALSE(small.add(11));
    EXPECT_TRUE(small.add(10));
    EXPECT_FALSE(small.add(1));
  }
  EXPECT_TRUE(small.add(100));
  EXPECT_FALSE(small.add(1));
}

TEST(WorldSessions, MakeRoomOnlyByForgettingDetachedWorlds) {
  ScriptedGateway gateway;
  WorldSessions sessions{gateway, {.worlds = 1, .queued_orders = 1}, Log{}};
  EXPECT_EQ(sessions.connect("").status, 200);
  EXPECT_EQ(sessions.connect("").status, 503);
  gateway.say(Detached{});
  EXPECT_EQ(sessions.connect("").status, 200);
}

TEST(CommandRoute, AsksForOneLargeAnswerAtATimeAndStopsWhenThereIsNoRoom) {
  ScriptedGateway gateway;
  int asked = 0;
  gateway.hear = [&](const ToService& message) {
    ++asked;
    gateway.say(Reply{.id = std::get<Call>(message).id, .outcome = std::set<std::string>{"war"}});
  };
  BlockingCaller service{gateway};
  Reloader reloader{service, {}, {}, Log{}};
  ByteBudget budget{0};
  ByteBudget::Share room_for_one{budget, 10};
  const auto post = [&](const char* body) {
    return answer_commands(
        {.body = body}, {.service = service, .reloader = reloader, .answer_memory = room_for_one});
  };
  const auto answers = post(R"([{"do": "get_flags"}, {"do": "get_flags"}, {"do": "get_flags"}])");
  EXPECT_TRUE(answers.body.starts_with(R"([{"result":["war"]},{"error":{"code":"unavailable")"));
  EXPECT_TRUE(contains(answers.body, "slow readers"));
  EXPECT_EQ(asked, 2);
  EXPECT_EQ(post(R"({"do": "get_flags"})").status, 503);
  EXPECT_EQ(post(R"({"do": "set_flag", "flag": "war"})").status, 200);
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
