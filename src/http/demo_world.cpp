#include "src/http/demo_world.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <utility>

namespace populace {

DemoWorld::DemoWorld(Gateway& gateway, const SpawnerOptions& options,
                     std::optional<Duration> mean_lifetime)
    : game_{options.seed.value_or(1), mean_lifetime},
      kept_requests_{static_cast<std::size_t>(options.kept_requests)},
      service_{gateway, [this](const FromService& message) { receive(message); }},
      expiry_thread_{[this](const std::stop_token& stop) { expire_entities(stop); }} {
  service_.port().send(ConnectWorld{});
}

Outcome DemoWorld::play(const Kill& kill, const std::string& request_id) {
  if (kill.count.value_or(0) < 0) {
    return Error{.message = fmt::format("count: must be at least 0, but is {}", *kill.count)};
  }
  const std::scoped_lock lock{kill_mutex_};
  if (kills_.contains(request_id)) {
    return {};
  }
  const auto selected = select(kill);
  if (!selected) {
    return selected.error();
  }
  std::vector<Call> removals;
  for (const auto entity : *selected) {
    removals.push_back(
        {.command = RemoveEntity{.entity = entity, .defeated = kill.defeated, .by = kill.by}});
  }
  for (auto& outcome : service_.call_all(std::move(removals))) {
    if (std::holds_alternative<Error>(outcome)) {
      return std::move(outcome);
    }
  }
  remember(request_id);
  return {};
}

Outcome DemoWorld::play(const Change& change, const std::string& request_id) {
  const auto oldest = select({.spawner = change.spawner, .count = 1, .instance = change.instance});
  if (!oldest) {
    return oldest.error();
  }
  if (oldest->empty()) {
    return Error{.code = ErrorCode::not_found, .message = "that spawner has no live entity"};
  }
  return service_.call(
      UpdateEntity{.entity = oldest->front(), .x = change.x, .z = change.z, .state = change.state},
      request_id);
}

void DemoWorld::receive(const FromService& message) {
  const std::scoped_lock lock{game_mutex_};
  if (const auto* request = std::get_if<AttachRequest>(&message)) {
    if (auto attach = link_.attach(*request)) {
      service_.port().send(*std::move(attach));
    }
  } else if (const auto* orders = std::get_if<Orders>(&message)) {
    game_.set_time(now());
    link_.carry_out(*orders);
    // A `kill` or a `remove_entity` command reaches the world only as this acknowledgement.
    for (const auto& order : orders->orders) {
      if (const auto* removed = std::get_if<RemovalAcknowledged>(&order)) {
        game_.despawn(removed->entity);
      }
    }
    send_report();
    spawned_.notify_one();
  }
}

void DemoWorld::expire_entities(const std::stop_token& stop) {
  std::unique_lock lock{game_mutex_};
  while (!stop.stop_requested()) {
    const auto time = now();
    game_.set_time(time);
    while (const auto dead = game_.take_dead()) {
      link_.remove_entity(*dead);
    }
    send_report();
    const auto next_death = [this] { return game_.next_death().value_or(Time::max()); };
    const auto wake = std::min<Time>(next_death(), time + std::chrono::seconds{1});
    spawned_.wait_for(lock, stop, wake - time, [&] { return next_death() < wake; });
  }
}

void DemoWorld::send_report() {
  if (auto report = link_.take_report()) {
    service_.port().send(*std::move(report));
  }
}

Expected<std::vector<EntityId>> DemoWorld::select(const Kill& kill) {
  // The answer arrives after every order sent so far, so the world is then up to date.
  const auto known = service_.call(Explain{.spawner = kill.spawner});
  const auto* error = std::get_if<Error>(&known);
  const std::scoped_lock lock{game_mutex_};
  if (error != nullptr &&
      (error->code == ErrorCode::unavailable ||
       (error->code == ErrorCode::not_found && !game_.has_spawned_for(kill.spawner)))) {
    return tl::unexpected{*error};
  }
  return game_.select(kill);
}

void DemoWorld::remember(const std::string& request_id) {
  if (!request_id.empty()) {
    kills_.insert(kills_in_order_.emplace_back(request_id));
  }
  if (kills_in_order_.size() > kept_requests_) {
    kills_.erase(kills_in_order_.front());
    kills_in_order_.pop_front();
  }
}

}  // namespace populace
