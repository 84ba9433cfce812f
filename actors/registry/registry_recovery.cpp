// How the registry starts from what is stored, and restarts an actor that has failed. A first start
// is a recovery from nothing.

#include <fmt/format.h>
#include <populace/memory_store.hpp>
#include <utility>

#include "actors/clock.hpp"
#include "actors/committer.hpp"
#include "actors/registry/registry_state.hpp"

namespace populace {

Registry::Registry(Self self, RegistryStart start)
    : ActorState{std::move(self)},
      ticker_{start.ticker},
      committer_{launch_committer(self_, start)},
      clock_row_{recover_clock(self_, start.stored)},
      clock_heartbeat_{start.store && !self_.rules().options.clock.runs_while_down},
      callers_{self_, start.stored.journal.all<RequestRow>()},
      subscribers_{self_, self_.rules().options.kept_events, start.stored.journal},
      home_{self_, *committer_, *ticker_, start.hub, callers_, start.stored.home},
      zones_{home_, links_, positions_, start.stored.home, clock_row_.clock},
      owners_{home_, zones_, start.stored.home},
      players_{home_, links_, zones_, positions_, start.stored.home},
      bosses_{
          home_, links_, zones_, owners_, start.stored.home, Calendar::day(clock_row_.announced)},
      garrisons_{home_, owners_, start.stored.home, start.world_file.garrisons},
      entities_{home_, zones_, owners_, bosses_},
      worlds_{home_, links_, zones_, owners_, players_, bosses_, entities_},
      listings_{zones_, owners_, entities_},
      alarm_{*ticker_} {
  self_.watch(*ticker_);
  self_.watch(*committer_);
  for (const auto& [subscriber, subscription] : start.subscribers) {
    subscribers_.subscribe(subscriber, subscription).map_error([&](const Error& error) {
      self_.log().warn("subscribe failed: " + error.message);
    });
  }
  recover(start);
  if (start.world) {
    worlds_.connect(start.world, {}, self_.now());
  }
  flush();
}

Child Registry::launch_committer(const Self& self, RegistryStart& start) {
  CommitterStart committer{.registry = self.handle(),
                           .ticker = start.ticker,
                           .store = start.store ? start.store : std::make_shared<MemoryStore>(),
                           .fences = std::move(start.stored.fences)};
  if (start.store) {
    committer.journal = Journal{start.stored.journal, self.rules().options};
  }
  return Child{
      spawn_committer(self.system(), self.environment(), std::move(committer),
                      start.commits_on_own_thread ? Launch::on_own_thread : Launch::at_once)};
}

ClockRow Registry::recover_clock(const Self& self, StoredState& stored) {
  const auto& options = self.rules().options.clock;
  const auto now = self.now();
  const auto start = self.rules().calendar.start();
  const GameClock fresh{.real_anchor = now,
                        .game_anchor = start,
                        .speed = options.speed,
                        .day_seconds = options.day_seconds};
  auto row = stored.home.only<ClockRow>().value_or(
      ClockRow{.clock = fresh, .announced = start, .configured_speed = options.speed});
  const bool new_speed = std::exchange(row.configured_speed, options.speed) != options.speed;
  if (new_speed || !options.runs_while_down || row.clock.day_seconds != options.day_seconds) {
    const auto ran_until = options.runs_while_down ? now : stored.last_time().value_or(now);
    row.clock = {
        .real_anchor = now,
        .game_anchor = row.clock.at(ran_until),
        .speed = std::min(new_speed ? options.speed : row.clock.speed, options.day_seconds),
        .day_seconds = options.day_seconds};
  }
  return row;
}

void Registry::recover(RegistryStart& start) {
  const bool resumes = start.stored.last_time().has_value();
  home_.put(clock_row_);
  launch_clock();
  // First, so that a set that has ended is not started again.
  for (auto& [id, rows] : start.stored.zones) {
    for (const auto& dispatch : rows.all<DispatchRow>()) {
      act_on(id, dispatch);
    }
  }
  for (auto& [id, rows] : start.stored.zones) {
    restart(*zones_.find(id), std::move(rows));
  }
  if (home_.in_cluster()) {
    zones_.place_all();
    const auto last_applied = start.stored.home.only<WorldFileRow>().value_or(WorldFileRow{});
    home_.post(WorldFileApplied{.digest = last_applied.digest});
  }
  if (start.keeps_world_file) {
    return;
  }
  if (const auto applied = apply(std::move(start.world_file)); !applied) {
    world_error_ = applied.error().message;
    self_.log().error("the world file was refused, so only stored state runs: " + *world_error_);
  } else if (resumes) {
    self_.log().info(fmt::format(
        "going on from stored state; by the world file, {} added, {} updated, {} removed",
        applied->added, applied->updated, applied->removed));
  }
}

void Registry::launch_clock() {
  clock_ = Child{spawn_clock(self_.system(), self_.environment(),
                             {.registry = self_.handle(),
                              .ticker = *ticker_,
                              .row = clock_row_,
                              .heartbeat = clock_heartbeat_})};
  self_.watch(*clock_);
}

void Registry::restart(Partition& partition, PartitionRows rows, Fence fence) {
  zones_.restart(partition, std::move(rows), owners_.assignments_for(partition), fence);
  owners_.repeat_cancels(partition);
}

void Registry::on_down(const caf::actor_addr& other, bool failed) {
  if (ticker_.is(other) || committer_.is(other)) {
    self_.fail({.code = ErrorCode::unavailable, .message = "its ticker or committer has ended"});
    return;
  }
  subscribers_.forget(other);
  worlds_.on_down(other);
  if (failed) {
    bosses_.on_down(other);
    if (clock_.is(other)) {
      callers_.abandon(HomeActor::clock,
                       Error{.code = ErrorCode::unavailable, .message = "the clock failed"});
      launch_clock();
    }
    if (garrisons_.on_down(other)) {
      to_restart_.insert(home_partition);
    }
    for (auto& [id, partition] : zones_.all()) {
      if (partition.actor.is(other)) {
        self_.log().warn(fmt::format("restarting zone {:?}", partition.place.zone));
        partition.actor = {};
        to_restart_.insert(id);
      }
    }
  }
  if (!to_restart_.empty() && !self_.environment()->keeps_rows) {
    self_.fail({.code = ErrorCode::unavailable, .message = "a zone or the job queue has failed"});
  } else if (!to_restart_.empty() && !restart_at_) {
    restart_at_ = self_.now() + self_.rules().tick;  // so that one that keeps failing cannot spin
  }
  flush();
}

void Registry::take(Wake /*wake*/) {
  alarm_.rang();
  const auto now = self_.now();
  if (resend_at_ && *resend_at_ <= now) {
    resend_at_.reset();
    worlds_.resend();
  }
  if (restart_at_ && *restart_at_ <= now) {
    restart_at_.reset();
    for (const auto partition : std::exchange(to_restart_, {})) {
      self_.send(*committer_, Load{.partition = partition});
    }
  }
}

void Registry::take(Loaded& loaded) {
  if (loaded.partition == home_partition) {
    garrisons_.launch(loaded.rows);
    return;
  }
  auto* partition = zones_.find(loaded.partition);
  if (partition == nullptr) {
    return;
  }
  settle_after(*partition, loaded.rows.all<DispatchRow>());
  restart(*partition, std::move(loaded.rows));
  worlds_.reattach({partition->place.zone});
}

void Registry::settle_after(Partition& partition, const std::vector<DispatchRow>& dispatches) {
  for (const auto& dispatch : dispatches) {
    act_on(partition.id, dispatch);
  }
  // All that the old actor committed has been released by now, so what is open was lost with it,
  // unless it is still in the outbox: that is the new actor's to answer.
  const auto entrust_outbox_to = [&](PartitionId answerer) {
    for (const auto& input : partition.outbox) {
      if (const auto* request = request_in(input)) {
        callers_.entrust(*request, answerer);
      }
    }
  };
  entrust_outbox_to(home_partition);
  callers_.abandon(partition.id,
                   Error{.code = ErrorCode::unavailable,
                         .message = "its zone was restarted; it may or may not have had effect"});
  entrust_outbox_to(partition.id);
  // The new actor is given the present state of these.
  std::erase_if(partition.outbox, [](const ZoneInput& input) {
    return std::holds_alternative<Assign>(input) || std::holds_alternative<Inventory>(input) ||
           std::holds_alternative<GameClock>(input) ||
           std::holds_alternative<WorldFlagChanged>(input);
  });
}

}  // namespace populace
