#include "tests/actors/support/zone_test.hpp"

#include <algorithm>
#include <array>

#include "actors/zone.hpp"

namespace populace::test {

std::string ZoneTest::start(std::vector<Assign> assignments) {
  zone_ = Child{spawn_zone(system(), environment(),
                           {.committer = *committer,
                            .ticker = *ticker_,
                            .partition = partition,
                            .rows = rows(),
                            .assignments = std::move(assignments),
                            .attachment = attachment,
                            .clock = first_clock,
                            .in_cluster = in_cluster})};
  run();
  return read_batches();
}

void ZoneTest::populate(const std::vector<SpawnerDefinition>& definitions) {
  start();
  int life = 0;
  for (const auto& definition : definitions) {
    tell({assignment(++life, {.definition = definition})});
  }
  obey();
  told();
}

std::string ZoneTest::tell(std::vector<ZoneInput> inputs) {
  send(registry_, *zone_, ToZone{.inputs = std::move(inputs)});
  return read_batches();
}

std::string ZoneTest::obey() { return tell({Notices{.notices = std::exchange(answers_, {})}}); }

std::string ZoneTest::wake_at(double seconds) {
  EXPECT_EQ(std::exchange(alarm, std::nullopt), at(seconds));
  time().advance_to(at(seconds));
  send(ticker_, *zone_, Wake{});
  auto outputs = read_batches();
  const auto probed = [](const Outputs& batch) { return batch.repeat_probe.has_value(); };
  if (returns_probes && std::ranges::any_of(batches, probed)) {
    outputs = joined({outputs, tell({RepeatProbe{.sent = at(seconds)}})});
  }
  return outputs;
}

std::string ZoneTest::serve_rows() {
  EXPECT_EQ(committer.take<Load>().partition, partition.id);
  read_batches();
  send(committer, *zone_, Loaded{.partition = partition.id, .rows = rows()});
  return read_batches();
}

std::string ZoneTest::read_batches() {
  for (const auto& request : ticker_.take_all<WakeAt>()) {
    alarm = request.time;
  }
  batches.clear();
  for (auto& batch : committer.take_all<Batch>()) {
    commit(std::move(batch));
  }
  return in_words(batches);
}

Assign ZoneTest::assignment(int life, Plan plan) {
  return {.owner = static_cast<SpawnerId>(life),
          .life = static_cast<LifeId>(life),
          .blueprint = blueprint_of(std::move(plan)),
          .seed = static_cast<std::uint64_t>(life)};
}

RemoveEntity ZoneTest::removal(int entity) const {
  return {.entity = static_cast<EntityId>(entity), .ticket = ticket(entity)};
}

void ZoneTest::commit(Batch batch) {
  const std::array changes{
      PartitionChange{.partition = batch.outputs.partition, .writes = std::move(batch.writes)}};
  EXPECT_TRUE(store_.commit(changes));
  for (const auto& orders : batch.outputs.orders) {
    for (const auto& order : orders.orders) {
      if (const auto* spawn = std::get_if<SpawnOrder>(&order)) {
        const auto entity = 100 * number(spawn->ticket.life) + number(spawn->ticket.generation);
        orders_[static_cast<int>(entity)] = *spawn;
        answers_.emplace_back(SpawnConfirmed{.ticket = spawn->ticket, .entity = EntityId{entity}});
      } else if (const auto* recall = std::get_if<RecallOrder>(&order)) {
        answers_.emplace_back(RecallDone{.ticket = recall->ticket});
      }
    }
  }
  batches.push_back(std::move(batch.outputs));
}

}  // namespace populace::test
