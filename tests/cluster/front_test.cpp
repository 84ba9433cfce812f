#include "src/cluster/front.hpp"

#include <populace/caf_types.hpp>

#include "messages/pack/vocabulary.hpp"
#include "src/cluster/protocol.hpp"
#include "tests/actors/support/actor_test.hpp"
#include "tests/actors/support/transcript.hpp"
#include "tests/support/contains.hpp"

namespace populace::cluster {
namespace {

using test::Probe;

class NodeFront : public test::ActorTest {
 protected:
  void call(std::uint64_t id, Command command, std::string request_id = {}) {
    send(
        client, *front,
        Call{.id = CallId{id}, .command = std::move(command), .request_id = std::move(request_id)});
  }
  /// Opens a session in place of the last, and returns what the front sends.
  std::vector<FromClient> open_session() {
    member.emplace(system());
    send(*member, *front, SessionOpened{});
    return member->take_all<FromClient>();
  }
  static std::string tags(const std::vector<FromClient>& envelopes) {
    std::vector<std::string> words;
    words.reserve(envelopes.size());
    for (const auto& envelope : envelopes) {
      words.emplace_back(std::visit([](const auto& command) { return command.tag; },
                                    std::get<Call>(envelope.message).command));
    }
    return test::joined(words);
  }
  void answer(const FromClient& envelope, Outcome outcome) {
    send(*member, *front,
         ToClient{.message = Reply{std::get<Call>(envelope.message).id, std::move(outcome)}});
  }

  Probe node{system()};
  Probe client{system()};
  std::optional<Probe> member;
  std::vector<bool> contact;
  Child front{spawn_front(system(), environment(),
                          {.node = *node,
                           .lease = std::chrono::seconds{5},
                           .on_contact = [this](bool in_touch) { contact.push_back(in_touch); },
                           .kept_events = 9})};
};

TEST_F(NodeFront, KeepsCommandsUntilThereIsAHomeAndAgesTheRemovalsAmongThem) {
  call(7, RemoveEntity{.entity = EntityId{101}});
  time().advance_to(test::at(3));
  const auto sent = open_session().at(0);
  EXPECT_EQ(std::get<RemoveEntity>(std::get<Call>(sent.message).command).seconds_ago, 3);
  answer(sent, {});
  EXPECT_EQ(client.take<Reply>().id, CallId{7});
}

TEST_F(NodeFront, GivesUpOnACommandThatWaitsTooLongUnlessNobodyCouldBeTold) {
  call(1, GetClock{});
  send_anonymously(*front, SetFlag{"kept"});
  run();
  time().advance_to(test::at(16));
  send(node, *front, Renewal{});
  EXPECT_EQ(test::in_words(client.take<Reply>().outcome), "error unavailable");
  EXPECT_EQ(tags(open_session()), "set_flag");
}

TEST_F(NodeFront, SaysWhenItHasGoneALeaseWithNoHomeAndWhenItHasOneAgain) {
  run();
  for (const double seconds : {5, 6, 7}) {
    time().advance_to(test::at(seconds));
    send(node, *front, Renewal{});
    EXPECT_EQ(contact.empty(), seconds == 5);
  }
  open_session();
  EXPECT_EQ(contact, (std::vector{false, true}));
}

TEST_F(NodeFront, SendsAgainWhatTheHomeHeldTooLongIfNobodyCouldBeTold) {
  send_anonymously(*front, SetFlag{"kept"});
  const auto sent = open_session().at(0);
  time().advance_to(test::at(16));
  answer(sent, held_too_long());
  EXPECT_EQ(tags(member->take_all<FromClient>()), "set_flag");
}

TEST_F(NodeFront, RepeatsToANewHomeOnlyWhatCannotHaveEffectTwice) {
  open_session();
  call(1, SkipTime{1});
  call(2, AdvanceBoss{"wyrm"}, "once");
  call(3, GetClock{});
  member->take_all<FromClient>();
  EXPECT_EQ(tags(open_session()), "advance_boss, get_clock");
  const auto reply = client.take<Reply>();
  EXPECT_EQ(reply.id, CallId{1});
  EXPECT_TRUE(contains(std::get<Error>(reply.outcome).message, "may or may not"));
}

TEST_F(NodeFront, RepeatsAllThatALeavingHomeDidNotTake) {
  open_session();
  call(1, SkipTime{1});
  member->take<FromClient>();
  send(*member, *front, Resigning{});
  EXPECT_EQ(tags(open_session()), "skip_time");
}

TEST_F(NodeFront, ConnectsItsWorldToEachHomeUntilThatIsDetached) {
  Probe world{system()};
  send(world, *front, ConnectWorld{});
  time().advance_to(test::at(5));
  open_session();
  const auto envelope = open_session().at(0);
  EXPECT_EQ(std::get<ResumeWorld>(envelope.message).since, test::at(0));
  send(*member, *front,
       ToClient{.client = envelope.client, .message = Detached{.reason = "replaced"}});
  EXPECT_EQ(world.take<Detached>().reason, "replaced");
  send(*member, *front, ToClient{.client = envelope.client, .message = Orders{}});
  EXPECT_TRUE(world.idle());
  EXPECT_TRUE(open_session().empty());
}

TEST_F(NodeFront, SendsAWorldsRequestThroughThatWorldsProxy) {
  open_session();
  std::optional<bool> result;
  const auto connect_and_ask = [&](caf::event_based_actor* world, const caf::actor& service) {
    send_as(caf::actor_cast<caf::actor>(world), service, ConnectWorld{});
    world->request(service, caf::infinite, ResetSpawner{SpawnerId{1}}).then([&](bool found) {
      result = found;
    });
  };
  system().spawn(connect_and_ask, *front);
  run();
  const auto sent = member->take_all<FromClient>();
  EXPECT_NE(sent.at(0).client, ClientId{});
  EXPECT_EQ(sent.at(1).client, sent.at(0).client);
  answer(sent.at(1), true);
  EXPECT_EQ(result, true);
  EXPECT_TRUE(std::holds_alternative<WorldGone>(member->take<FromClient>().message));
}

TEST_F(NodeFront, AnswersNeitherAPlainCommandNorAnUnexpectedMessage) {
  send(client, *front, 42);
  EXPECT_TRUE(contains(logged(), "the front actor ignored an unexpected message"));
  send(client, *front, ResetSpawner{SpawnerId{1}});
  const auto sent = open_session();
  EXPECT_EQ(tags(sent), "reset_spawner");
  answer(sent.at(0), true);
  EXPECT_TRUE(client.idle());
}

TEST_F(NodeFront, KeepsAWorldsWindowAndReturnsNoProbeWhileOrdersWait) {
  Probe world{system()};
  open_session();
  send(world, *front, ConnectWorld{});
  const auto id = member->take<FromClient>().client;
  const auto from_home = [&](auto message) {
    send(*member, *front, ToClient{.client = id, .message = std::move(message)});
  };
  Orders orders{.epoch = Epoch{2}};
  for (std::uint64_t order = 0; order < default_order_window + 2; ++order) {
    orders.orders.emplace_back(RecallOrder{.ticket = {.generation = Generation{order}}});
  }
  from_home(orders);
  EXPECT_EQ(world.take<Orders>().orders.size(), default_order_window);
  from_home(RepeatProbe{});
  EXPECT_TRUE(member->idle());

  send(world, *front, WorldReport{.epoch = Epoch{2}, .notices = {RecallDone{}}});
  member->take<FromClient>();
  EXPECT_EQ(world.take<Orders>().orders, std::vector{orders.orders.at(default_order_window)});
  time().advance_to(test::at(5));
  send(node, *front, Renewal{});
  EXPECT_EQ(world.take<Orders>().orders, std::vector{orders.orders.back()});
  from_home(RepeatProbe{});
  EXPECT_TRUE(std::holds_alternative<RepeatProbe>(member->take<FromClient>().message));
}

TEST_F(NodeFront, AsksForEventsOnlyOnceItHasASubscriberAndResumesWhereTheLastHomeLeftOff) {
  EXPECT_TRUE(open_session().empty());
  send(client, *front, Subscribe{});
  const auto sent = member->take_all<FromClient>();
  EXPECT_EQ(std::get<SubscribeNode>(sent.at(0).message).after, 0);
  answer(sent.at(1), Status{});
  const auto bytes = pack(std::vector<Event>{DayStarted{{.seq = 1}, 2}});
  send(*member, *front,
       ToClient{.message = PackedEvents{std::make_shared<const std::string>(bytes)}});
  EXPECT_EQ(client.take<DayStarted>().day, 2);
  EXPECT_EQ(std::get<SubscribeNode>(open_session().at(0).message).after, 1);
}

TEST_F(NodeFront, AnswersEveryoneAndEndsWhenItsNodeCannotGoOn) {
  call(1, GetClock{});
  send(node, *front, Halt{.error = {.message = "another world file"}});
  EXPECT_EQ(std::get<Error>(client.take<Reply>().outcome).message, "another world file");
  EXPECT_TRUE(contains(logged(), "another world file"));
  EXPECT_TRUE(actors_named("front").empty());
}

}  // namespace
}  // namespace populace::cluster
