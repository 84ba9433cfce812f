#include "src/simulate/deployment.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <populace/limits.hpp>
#include <populace/memory_store.hpp>
#include <utility>

#include "actors/runtime/log.hpp"
#include "messages/earlier.hpp"
#include "messages/text.hpp"
#include "src/config/reload.hpp"
#include "src/config/world_file.hpp"
#include "src/simulate/start_time.hpp"

namespace populace {

Deployment::Deployment(SpawnerOptions options, Time start, SimulatedWorld& world, bool may_restart,
                       Handler on_event)
    : options_{std::move(options)},
      start_{start},
      world_{world},
      on_event_{std::move(on_event)},
      store_{may_restart ? std::make_shared<MemoryStore>() : nullptr} {}

Expected<void> Deployment::settle(Time now) {
  now_ = now;
  if (back_at_ && *back_at_ <= now) {
    if (auto started = start_what_is_down(); !started) {
      return started;
    }
  }
  // Generation jobs take no virtual time, so they run to their end.
  while (service_ && service_->poll(service_time())) {
  }
  return {};
}

std::optional<Time> Deployment::next_deadline() const {
  const auto timer = service_ ? service_->next_deadline() : std::nullopt;
  return timer ? earlier(*timer - start_.time_since_epoch(), back_at_) : back_at_;
}

Outcome Deployment::execute(Command command) {
  if (!on_command_) {
    return ask(std::move(command));
  }
  auto outcome = ask(command);
  on_command_(command, outcome);
  return outcome;
}

Outcome Deployment::ask(Command query) {
  if (!service_) {
    return Error{.code = ErrorCode::unavailable, .message = "the service is down"};
  }
  auto outcome = service_->execute(std::move(query));
  count_from(start_, outcome);
  return outcome;
}

void Deployment::update_entity(const UpdateEntity& update) {
  link_->update_entity(update);
  if (on_command_) {
    on_command_(update, {});
  }
}

bool Deployment::remove_entity(EntityId entity, bool defeated,
                               const std::optional<std::string>& by) {
  link_->remove_entity(entity, defeated, by);
  return world_.take_out(entity, defeated);
}

void Deployment::move_player(const MovePlayer& move) {
  world_.put_player(move);
  if (service_) {
    service_->move_player(move);
  }
}

void Deployment::remove_player(const std::string& player) {
  world_.remove_player(player);
  if (service_) {
    service_->remove_player(player);
  }
}

void Deployment::restart(const Restart& crash) {
  back_at_ = now_ + to_delay(crash.down_seconds);
  if (crash.what == Crashing::world) {
    service_->detach_world();
  } else {
    std::vector<SpawnerInfo> spawners;
    for_each_spawner([&](const SpawnerInfo& info) { spawners.push_back(info); });
    spawners_before_crash_ = std::move(spawners);
    service_.reset();
  }
  if (crash.what != Crashing::service) {
    link_.reset();
    world_.crash();
  }
}

Outcome Deployment::reload(const ReloadFile& reload) {
  auto next = load_world_file(reload.file);
  if (!next) {
    return next.error();
  }
  next->seed = options_.seed;
  auto [command, needs_restart] = prepare_reload(*next, options_, reload.dry_run);
  if (!needs_restart.empty()) {
    Log{}.warn(fmt::format("{}: these take effect only at a restart: {}", printable(reload.file),
                           fmt::join(needs_restart, ", ")));
  }
  auto outcome = execute(std::move(command));
  if (store_ && !reload.dry_run && !std::holds_alternative<Error>(outcome)) {
    options_ = std::move(*next);
  }
  return outcome;
}

void Deployment::for_each_spawner(const std::function<void(const SpawnerInfo&)>& visit) {
  if (!service_) {
    std::ranges::for_each(spawners_before_crash_, visit);
    return;
  }
  for (std::optional after = SpawnerId{}; after;) {
    const auto page = service_->list_spawners({.after = *after, .limit = limits::page}).value();
    std::ranges::for_each(page.spawners, visit);
    after = page.next;
  }
}

Expected<void> Deployment::start_what_is_down() {
  back_at_.reset();
  if (!link_) {
    link_ = std::make_shared<WorldLink>(
        world_, WorldLinkOptions{.clock = [this] { return service_time(); }});
  }
  if (service_) {
    service_->poll(service_time());
    service_->attach_world(link_);
    return {};
  }
  if (std::exchange(has_started_, true) && on_command_) {
    on_command_(ApplyWorld{.populations = options_.populations,
                           .bosses = options_.bosses,
                           .garrisons = options_.garrisons,
                           .encounters = options_.encounters},
                WorldChanges{});
  }
  // Only a restart needs the populations again, and they may be many.
  auto populations = store_ ? options_.populations : std::exchange(options_.populations, {});
  auto options = options_;
  options.populations = std::move(populations);
  return SpawnerService::create(
             std::move(options), world_,
             {.store = store_, .link = link_, .restarts_actors = false, .start = service_time()})
      .map([this](SpawnerService&& started) {
        service_.emplace(std::move(started)).on_event([this](const Event& event) {
          pass_on(event);
        });
      });
}

void Deployment::pass_on(const Event& event) const {
  if (start_ == Time{}) {
    on_event_(event);  // which saves a copy of every event
    return;
  }
  auto counted = event;
  count_from(start_, counted);
  on_event_(counted);
}

}  // namespace populace
