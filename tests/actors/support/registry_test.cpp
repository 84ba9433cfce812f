#include "tests/actors/support/registry_test.hpp"

#include "actors/registry.hpp"
#include "actors/ticker.hpp"

namespace populace::test {

void RegistryTest::launch(ApplyWorld world_file) {
  registry = {};
  run();
  ticker_ = spawn_ticker(system(), environment());
  registry = Child{spawn_registry(system(), environment(),
                                  {.ticker = ticker_,
                                   .store = store,
                                   .stored = StoredState::recover(*store).value(),
                                   .world_file = std::move(world_file),
                                   .subscribers = {{*listener, Subscribe{.batched = true}}}})};
  run();
}

void RegistryTest::start(ApplyWorld world_file) {
  launch(std::move(world_file));
  connect(world);
}

void RegistryTest::restart_at(double seconds, ApplyWorld world_file) {
  registry = {};
  run();
  time().advance_to(at(seconds));
  start(std::move(world_file));
}

Outcome RegistryTest::outcome_of(Command command, std::string request_id) {
  const CallId id{++calls_};
  send(client, *registry,
       Call{.id = id, .command = std::move(command), .request_id = std::move(request_id)});
  auto reply = client.take<Reply>();
  EXPECT_EQ(reply.id, id);
  return std::move(reply.outcome);
}

std::string RegistryTest::kill(int entity) {
  const auto gone = world.live.extract(static_cast<EntityId>(entity));
  report(world, {RemoveEntity{.entity = gone.key(), .ticket = gone.mapped()}});
  return settle();
}

int RegistryTest::entity_of(std::string_view spawner) const {
  const auto last = std::ranges::find(spawned.rbegin(), spawned.rend(), spawner, &SpawnOrder::name);
  return 100 + static_cast<int>(spawned.rend() - last);
}

void RegistryTest::attach(WorldProbe& some_world, Attach answer) {
  answer.request = some_world.take<AttachRequest>();
  answer.incarnation = some_world.incarnation;
  answer.epoch = some_world.epoch = std::max(answer.epoch, answer.request.epoch);
  for (const auto& [entity, ticket] : some_world.live) {
    answer.live.push_back({.ticket = ticket, .entity = entity});
  }
  send(some_world, *registry, std::move(answer));
}

void RegistryTest::connect(WorldProbe& some_world, ConnectWorld request) {
  send(some_world, *registry, std::move(request));
  attach(some_world);
}

void RegistryTest::report(WorldProbe& some_world, std::vector<Notice> notices) {
  send(some_world, *registry,
       WorldReport{.incarnation = some_world.incarnation,
                   .epoch = some_world.epoch,
                   .notices = std::move(notices)});
}

std::string RegistryTest::obey(WorldProbe& some_world) {
  std::vector<Orders> all;
  for (auto mail = some_world.take_all<Orders>(); !mail.empty();
       mail = some_world.take_all<Orders>()) {
    std::vector<Notice> answers;
    for (const auto& orders : mail) {
      EXPECT_EQ(orders.epoch, some_world.epoch);
      all.push_back(orders);
      for (const auto& order : orders.orders) {
        carry_out(some_world, order, answers);
      }
    }
    report(some_world, std::move(answers));
  }
  return in_words(all);
}

std::string RegistryTest::events() {
  std::vector<std::string> words;
  for (const auto& batch : listener.take_all<EventBatch>()) {
    words.push_back(in_words(batch.events));
  }
  return joined(words);
}

void RegistryTest::run_until(double seconds) {
  const auto due = [&] { return time().next_deadline().value_or(Time::max()) <= at(seconds); };
  while (due() || time().has_background_work()) {
    if (!time().has_background_work()) {
      time().advance_to(*time().next_deadline());
    }
    send_anonymously(ticker_, Tick{.idle = true});
    run();
  }
  time().advance_to(at(seconds));
}

void RegistryTest::carry_out(WorldProbe& some_world, const Order& order,
                             std::vector<Notice>& answers) {
  if (const auto* spawn = std::get_if<SpawnOrder>(&order)) {
    const EntityId entity{101 + spawned.size()};
    spawned.push_back(*spawn);
    some_world.live.emplace(entity, spawn->ticket);
    answers.emplace_back(SpawnConfirmed{.ticket = spawn->ticket, .entity = entity});
  } else if (const auto* recall = std::get_if<RecallOrder>(&order)) {
    some_world.live.erase(recall->entity);
    answers.emplace_back(RecallDone{.ticket = recall->ticket});
  }
}

}  // namespace populace::test
