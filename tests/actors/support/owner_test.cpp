#include "tests/actors/support/owner_test.hpp"

#include <fmt/format.h>

#include "actors/spawn_set.hpp"
#include "actors/spawner.hpp"
#include "messages/earlier.hpp"

namespace populace::test {

std::string OwnerTest::start(SpawnerDefinition definition, Role role) {
  blueprint_ = blueprint_of({.definition = std::move(definition), .role = std::move(role)});
  return launch(false);
}

std::string OwnerTest::start_set(SpawnSetDefinition definition) {
  blueprint_ = blueprint_of(Plan::for_set(std::move(definition)));
  return launch(false);
}

void OwnerTest::populate(SpawnerDefinition definition, Role role) {
  start(std::move(definition), std::move(role));
  obey();
}

std::string OwnerTest::restart() {
  attachment.reset();
  answers_.clear();
  return launch(true);
}

std::string OwnerTest::tell(OwnerInput input) {
  send(zone_, *owner_, ToOwner{std::move(input)});
  step = zone_.take<Step>();
  record();
  const auto& effects = step.changes.effects;
  return joined({in_words(effects.orders), in_words(effects.events), in_words(effects.dispatches),
                 step.answer ? in_words(std::optional{*step.answer}) : "",
                 step.finished ? "finished" : ""});
}

std::string OwnerTest::evade(int entity) {
  auto notice = removal(entity);
  notice.defeated = false;
  return hear(notice);
}

std::string OwnerTest::obey() { return tell(Notices{.notices = std::exchange(answers_, {})}); }

std::string OwnerTest::redefine(SpawnerDefinition definition) {
  blueprint_ = blueprint_of({.definition = std::move(definition)});
  return tell(Redefine{.blueprint = blueprint_, .surroundings = surroundings});
}

Explanation OwnerTest::explain() {
  tell(Inquire{.request = awaited});
  return std::get<Explanation>(step.answer->outcome);
}

std::string OwnerTest::run_until(double seconds) {
  std::vector<std::string> wakes;
  const auto wake = [this] { return earlier(step.wake, step.repeat); };
  while (wake() && *wake() <= at(seconds)) {
    time().advance_to(*wake());
    const auto input = wake() == step.repeat ? OwnerInput{RepeatOrders{}} : Wake{};
    wakes.push_back(fmt::format("at {}: {}", to_seconds(time().now() - at(0)), tell(input)));
    if (wake() && *wake() <= time().now()) {
      ADD_FAILURE() << "it asks to be woken in the past";
      break;
    }
  }
  time().advance_to(at(seconds));
  return joined(wakes);
}

SpawnConfirmed OwnerTest::confirmation(int entity) const {
  return {.ticket = ticket(entity), .entity = static_cast<EntityId>(entity)};
}

RemoveEntity OwnerTest::removal(int entity, double seconds_ago) const {
  return {.entity = static_cast<EntityId>(entity),
          .ticket = ticket(entity),
          .seconds_ago = seconds_ago};
}

std::string OwnerTest::launch(bool after_downtime) {
  OwnerStart arguments{.zone = *zone_,
                       .setup = {.settings = environment()->settings,
                                 .blueprint = blueprint_,
                                 .owner = SpawnerId{7},
                                 .life = LifeId{8},
                                 .partition = PartitionId{9},
                                 .instance = blueprint_->definition.instance},
                       .stored = {.progress = progress_},
                       .attachment = attachment,
                       .surroundings = surroundings,
                       .after_downtime = after_downtime};
  for (const auto& [index, slot] : slots_) {
    arguments.stored.slots.push_back({.index = index, .slot = slot});
  }
  auto* spawn_owner = blueprint_->as<SetRole>() != nullptr ? spawn_spawn_set : spawn_spawner;
  owner_ = Child{spawn_owner(system(), environment(), std::move(arguments))};
  return tell(Wake{});
}

void OwnerTest::record() {
  progress_ = step.changes.progress.value_or(progress_);
  for (const auto& [index, slot] : step.changes.slots) {
    slots_[index] = slot;
    if (slot.blank()) {
      slots_.erase(index);
    }
  }
  for (const auto& sent : step.changes.effects.orders) {
    if (const auto* spawn = std::get_if<SpawnOrder>(&sent)) {
      const int entity = 100 + static_cast<int>(spawn->ticket.generation);
      orders_[entity] = *spawn;
      answers_.emplace_back(confirmation(entity));
    } else if (const auto* recall = std::get_if<RecallOrder>(&sent)) {
      answers_.emplace_back(RecallDone{.ticket = recall->ticket});
    }
  }
}

}  // namespace populace::test
