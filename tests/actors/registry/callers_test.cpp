// Requests, calls, request ids and subscriptions.

#include "tests/actors/support/registry_test.hpp"

namespace populace::test {
namespace {

class RegistryCallers : public RegistryTest {
 protected:
  /// A CAF request. A result of nothing is an empty message.
  template <class... Result, class Message>
  std::string request(Message message) {
    std::string answer = "no answer";
    const auto asker = [&](caf::event_based_actor* self, const caf::actor& asked) {
      self->request(asked, caf::infinite, std::move(message))
          .then([&](Result&... result) { answer = in_words(Outcome{result...}); },
                [&](caf::error& error) { answer = in_words(Outcome{from_caf_error(error)}); });
    };
    system().spawn(asker, *registry);
    run();
    return answer;
  }

  /// Raises one event for each of `days`, and answers the batches that `client` got.
  std::string skip_days(double days) {
    call(SkipTime{.game_hours = 24 * days});
    events();
    return heard();
  }

  std::string heard() {
    std::vector<std::string> words;
    for (const auto& batch : client.take_all<EventBatch>()) {
      words.push_back(in_words(batch.events));
    }
    return joined(words);
  }
};

TEST_F(RegistryCallers, GetTheResultOfARequestWhicheverActorAnswersIt) {
  launch();
  EXPECT_EQ(request<SpawnerId>(AddSpawner{}), "1");
  EXPECT_EQ(request<bool>(ResetSpawner{SpawnerId{1}}), "true");
  EXPECT_EQ(request<>(SetSpeed{}), "null");
}

TEST_F(RegistryCallers, GetTheErrorOfARequestWithItsCode) {
  launch();
  EXPECT_EQ(request<SpawnerId>(AddSpawner{{.count = -1}}), "error invalid_argument");
  EXPECT_EQ(request<>(Subscribe{.events = std::vector<std::string>{"spwaned"}}),
            "error invalid_argument");
}

TEST_F(RegistryCallers, GetNoAnswerToAPlainMessageWhoseErrorIsLogged) {
  launch();
  send(client, *registry, AddSpawner{});
  send(client, *registry, AddSpawner{{.count = -1}});
  EXPECT_TRUE(contains(logged(), "add_spawner failed"));
  EXPECT_EQ(call(AddSpawner{}), "2");
}

TEST_F(RegistryCallers, AndEveryActorSurviveAnUnexpectedMessage) {
  start({.populations = {{}}, .bosses = {{.name = "b", .lairs = {{.name = "den"}}}}});
  call(StartSpawnSet{});
  settle();
  for (const std::string name : {"registry", "ticker", "committer", "clock", "generator", "boss",
                                 "zone", "spawner", "spawn set"}) {
    const auto actor = actors_named(name).at(0);
    send(client, actor, 42);
    EXPECT_TRUE(contains(logged(), "the " + name + " actor ignored an unexpected message"));
    EXPECT_EQ(actors_named(name), std::vector{actor});
  }
  EXPECT_EQ(request<>(42), "error unavailable");
  EXPECT_TRUE(contains(logged(), "unexpected message"));
  EXPECT_EQ(kill(101), "ack 101, removed 101");
}

TEST_F(RegistryCallers, WhoRepeatARequestIdGetTheFirstAnswerEvenAfterARestart) {
  launch();
  EXPECT_EQ(call(AddSpawner{}, "a"), "1");
  EXPECT_EQ(call(AddSpawner{}, "a"), "1");
  launch();
  EXPECT_EQ(call(AddSpawner{}, "a"), "1");
  EXPECT_EQ(call(AddSpawner{}, "b"), "2");
}

TEST_F(RegistryCallers, WhoRepeatARequestIdThatIsStillOpenAreBothAnswered) {
  launch();
  send_as(*client, *registry, Call{.id = CallId{1}, .command = AddSpawner{}, .request_id = "a"});
  send(client, *registry, Call{.id = CallId{2}, .command = AddSpawner{}, .request_id = "a"});
  EXPECT_EQ(client.take_all<Reply>().size(), 2U);
  EXPECT_EQ(ask(ListSpawners{}).spawners.size(), 1U);
}

TEST_F(RegistryCallers, WhoUseARequestIdForAnotherCommandAreRefusedEvenAfterARestart) {
  launch({.populations = {{.name = "wolves"}}});
  EXPECT_EQ(call(ResetSpawner{.spawner = "wolves"}, "a"), "true");
  EXPECT_EQ(call(RemoveSpawner{.spawner = "wolves"}, "a"), "error invalid_argument");
  launch({.populations = {{.name = "wolves"}}});
  EXPECT_EQ(call(RemoveSpawner{.spawner = "wolves"}, "a"), "error invalid_argument");
  EXPECT_EQ(call(ResetSpawner{.spawner = "wolves"}, "a"), "true");
  EXPECT_EQ(ask(ListSpawners{}).spawners.size(), 1U);
}

TEST_F(RegistryCallers, WhoUseARequestIdThatIsOpenForAnotherCommandAreRefused) {
  launch();
  send_as(*client, *registry, Call{.id = CallId{1}, .command = AddSpawner{}, .request_id = "a"});
  send(client, *registry, Call{.id = CallId{2}, .command = GetClock{}, .request_id = "a"});
  const auto replies = client.take_all<Reply>();
  ASSERT_EQ(replies.size(), 2U);
  EXPECT_EQ(std::get<Error>(replies[0].outcome).message,
            R"(request_id: "a" was already used for add_spawner)");
  EXPECT_EQ(replies[1].outcome, Outcome{SpawnerId{1}});
}

TEST_F(RegistryCallers, WhoWantNoAnswerMayStillRepeatARequestId) {
  launch();
  for (int copy = 0; copy < 2; ++copy) {
    send_anonymously(*registry, Call{.command = AddSpawner{}, .request_id = "a"});
    run();
  }
  EXPECT_EQ(ask(ListSpawners{}).spawners.size(), 1U);
}

TEST_F(RegistryCallers, HaveOnlyTheNewestRequestIdsRemembered) {
  options.kept_requests = 1;
  launch();
  call(AddSpawner{}, "a");
  call(AddSpawner{}, "b");
  EXPECT_EQ(call(AddSpawner{}, "b"), "2");
  EXPECT_EQ(call(AddSpawner{}, "a"), "3");
}

TEST_F(RegistryCallers, HearOfTheEventsThatTheySubscribeToUntilTheyUnsubscribe) {
  launch();
  send(client, *registry, Subscribe{.events = std::vector<std::string>{"day_started"}});
  skip_days(1.5);
  const auto event = client.take<DayStarted>();
  EXPECT_EQ(event.day, 2);
  EXPECT_EQ(event.seq, 1U);
  send(client, *registry, Subscribe{.events = std::vector<std::string>{}});
  skip_days(1);
}

TEST_F(RegistryCallers, ResumeAfterTheirLastEventEvenAfterARestart) {
  launch();
  skip_days(3);
  launch();
  send(client, *registry, Subscribe{.batched = true, .after = 1});
  EXPECT_EQ(heard(), "day_started 3, day_started 4");
  EXPECT_EQ(skip_days(1), "day_started 5");
  EXPECT_EQ(ask(GetStatus{}).last_event, 4U);
}

TEST_F(RegistryCallers, AreToldWhenTheEventsToResumeFromAreGone) {
  options.kept_events = 2;
  launch();
  skip_days(5);
  send(client, *registry, Subscribe{.batched = true, .after = 3});
  EXPECT_EQ(heard(), "day_started 5, day_started 6");
  EXPECT_TRUE(client.idle());
  send(client, *registry, Subscribe{.batched = true, .after = 2});
  EXPECT_EQ(client.take<EventsMissed>().next, 4U);
  EXPECT_EQ(heard(), "day_started 5, day_started 6");
}

}  // namespace
}  // namespace populace::test
