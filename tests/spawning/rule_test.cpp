#include "tests/spawning/rule_test.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "messages/earlier.hpp"
#include "src/rules/validation/validate.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

SpawnConfirmed confirmation_of(const SpawnOrder& order) {
  return {.ticket = order.ticket, .entity = EntityId{number(order.ticket.generation)}};
}

}  // namespace

std::string RuleTest::problem_with(SpawnerDefinition definition) {
  constexpr std::string_view prefix = "populations[0].";
  const auto problems = validate(SpawnerOptions{.populations = {std::move(definition)}});
  return problems.size() == 1 ? problems[0].path.substr(prefix.size()) + ' ' + problems[0].cause
                              : fmt::format("{} problems", problems.size());
}

void RuleTest::start(SpawnerDefinition definition, Role role) {
  blueprint_ = blueprint(std::move(definition), std::move(role));
  restart();
}

void RuleTest::restart_at(double seconds, WorldAfter world) {
  now = at(seconds);
  if (world == WorldAfter::restarts) {
    attachment_.incarnation = Incarnation{number(attachment_.incarnation) + 1};
    living.clear();
    surroundings.neighbourhood.players.clear();
    surroundings.presence = {};
  }
  launch(std::nullopt);
  Inventory inventory{.attachment = attachment_};
  std::ranges::transform(living, std::back_inserter(inventory.live), confirmation_of);
  step([&] { spawner->attach(inventory); });
}

void RuleTest::redefine(SpawnerDefinition definition, Role role) {
  blueprint_ = blueprint(std::move(definition), std::move(role));
  step([&] { spawner->redefine(blueprint_, surroundings); });
}

void RuleTest::reset(bool clear_flag) {
  step([&] { spawner->reset(clear_flag); });
}

void RuleTest::remove(bool defeated) {
  const auto ticket = living.at(0).ticket;
  living.erase(living.begin());
  step([&] { spawner->hear(RemoveEntity{.defeated = defeated, .ticket = ticket}); });
}

void RuleTest::set_flags(const Words& flags) {
  auto& [set, rises] = surroundings.flags;
  for (const auto& flag : flags) {
    rises[flag] += set.contains(flag) ? 0 : 1;
  }
  set = {flags.begin(), flags.end()};
  step([&] { spawner->observe(surroundings.flags); });
}

void RuleTest::set_controls(Controls controls) {
  surroundings.controls = controls;
  step([&] { spawner->observe(controls); });
}

void RuleTest::move_player(const std::string& player, std::optional<Pose> place) {
  auto& players = surroundings.neighbourhood.players;
  if (place) {
    players[player] = *place;
  } else {
    players.erase(player);
  }
  step([&] { spawner->observe(PlayerMoved{.player = player, .place = place}); });
}

void RuleTest::run_until(double seconds) {
  const auto next = [this] { return earlier(spawner->next_wake(), spawner->next_repeat()); };
  for (auto wake = next(); wake && *wake <= at(seconds); wake = next()) {
    ASSERT_GT(*wake, now) << "it asks to be woken in the past";
    now = *wake;
    step([this] { spawner->repeat_orders(); });
  }
  now = at(seconds);
}

void RuleTest::step(const std::function<void()>& input) {
  spawner->catch_up(now);
  input();
  for (auto orders = act(); !orders.empty(); orders = act()) {
    for (const auto& order : orders) {
      obey(order);
    }
  }
}

Explanation RuleTest::explain() {
  step();
  return spawner->explain();
}

testing::AssertionResult RuleTest::explains(std::string_view part) {
  return contains(fmt::to_string(fmt::join(explain().reasons, " ")), part);
}

Words RuleTest::living_kinds() const {
  Words kinds;
  std::ranges::transform(living, std::back_inserter(kinds), &SpawnOrder::kind);
  return kinds;
}

void RuleTest::launch(std::optional<Attachment> attachment) {
  StoredOwner stored{.progress = progress};
  for (const auto& [index, slot] : rows) {
    stored.slots.push_back({.index = index, .slot = slot});
  }
  spawner.emplace(OwnerSetup{.settings = settings_, .blueprint = blueprint_}, std::move(stored),
                  attachment, surroundings);
  if (!attachment) {
    spawner->wake_from_downtime(now);
  }
  step();
}

std::vector<Order> RuleTest::act() {
  spawner->act();
  Owner::Changes changes;
  spawner->take_changes(progress, changes);
  progress = spawner->progress();
  for (auto& [index, slot] : changes.slots) {
    rows[index] = std::move(slot);
  }
  std::erase_if(rows, [](const auto& row) { return row.second.blank(); });
  for (const auto& event : changes.effects.events) {
    events.push_back(event);
    if (const auto* gone = std::get_if<Despawned>(&event)) {
      despawns.push_back(fmt::format("{} at {}", boost::describe::enum_to_string(gone->reason, ""),
                                     to_seconds(now - at(0))));
    }
  }
  for (const auto& dispatch : changes.effects.dispatches) {
    dispatches.push_back(dispatch);
    if (const auto* write = std::get_if<FlagWrite>(&dispatch)) {
      flag_writes.push_back((write->value ? '+' : '-') + write->flag);
    }
  }
  return std::move(changes.effects.orders);
}

void RuleTest::obey(const Order& order) {
  const auto* spawn = std::get_if<SpawnOrder>(&order);
  if (spawn != nullptr && declines) {
    spawner->hear(SpawnDeclined{.ticket = spawn->ticket});
  } else if (spawn != nullptr) {
    living.push_back(*spawn);
    spawn_times.push_back(to_seconds(now - at(0)));
    spawner->hear(confirmation_of(*spawn));
  } else if (const auto* recall = std::get_if<RecallOrder>(&order)) {
    std::erase_if(living, [&](const SpawnOrder& one) { return one.ticket == recall->ticket; });
    spawner->hear(RecallDone{.ticket = recall->ticket});
  }
}

}  // namespace populace::test
