#include "actors/registry/supervisor.hpp"

#include <algorithm>
#include <boost/mp11/algorithm.hpp>
#include <fmt/format.h>
#include <iterator>
#include <utility>

#include "actors/registry/dispatches.hpp"
#include "messages/is_one_of.hpp"

namespace populace {

void Supervisor::start_stored_zones(std::map<PartitionId, PartitionRows> stored) {
  // First, so that a set that has ended is not started again.
  for (auto& [id, rows] : stored) {
    for (const auto& dispatch : rows.all<DispatchRow>()) {
      apply_dispatch(*state_, id, dispatch);
    }
  }
  std::erase_if(stored,
                [&](const auto& zone) { return state_->zones.find(zone.first) == nullptr; });
  if (state_->home.in_cluster()) {
    for (const auto& [id, partition] : state_->zones.all()) {
      state_->launcher.find_node_for(partition);
    }
  }
  state_->pass_deadlines(true);
  for (auto& [id, rows] : stored) {
    restart(*state_->zones.find(id), std::move(rows));
  }
}

void Supervisor::on_failed(const caf::actor_addr& actor) {
  const auto& self = state_->home.self();
  state_->bosses.on_down(actor);
  state_->clock.on_down(actor);
  if (state_->garrisons.on_down(actor)) {
    failed_.insert(home_partition);
  }
  if (const auto* route = state_->router.zones().note_failed(actor)) {
    self.log().warn(fmt::format("restarting zone {:?}", route->place.zone));
    failed_.insert(route->partition);
  }
  if (!failed_.empty() && !self.environment()->keeps_rows) {
    self.fail({.code = ErrorCode::unavailable, .message = "a zone or the job queue has failed"});
  } else if (!failed_.empty() && !restart_at_) {
    restart_at_ = self.now() + self.settings().tick;  // so that one that keeps failing cannot spin
  }
}

void Supervisor::wake() {
  const auto& home = state_->home;
  if (restart_at_ && *restart_at_ <= home.self().now()) {
    restart_at_.reset();
    for (const auto partition : std::exchange(failed_, {})) {
      home.self().send(home.committer(), Load{.partition = partition});
    }
  }
}

void Supervisor::take(Loaded& loaded) {
  if (loaded.partition == home_partition) {
    state_->garrisons.launch(loaded.rows);
  } else if (auto* partition = state_->zones.find(loaded.partition)) {
    clean_up_after(*partition, loaded.rows.all<DispatchRow>());
    const bool drained = partition->drained;
    const bool fell_asleep = static_cast<bool>(partition->route->ending_actor);
    restart(*partition, std::move(loaded.rows));
    if (drained || fell_asleep) {
      state_->router.resume(*partition->route, drained);
    } else {
      // It has failed with notices inside, which a `Sync` must not pass over.
      state_->router.reattach(partition->place.zone);
    }
  }
}

void Supervisor::take(ZonesClaimed& claimed) {
  std::set<PartitionId> restarted;
  std::vector<IndexUpdate> alive;
  for (auto& zone : claimed.zones) {
    auto& partition = *state_->zones.find(zone.partition);
    partition.fence = zone.fence;
    if (state_->launcher.launch_if_new(zone.partition, zone.fence)) {
      state_->router.allow_bypass(*partition.route);
      continue;
    }
    clean_up_after(partition, zone.dispatches);
    const bool drained = partition.drained;
    restart(partition, {});
    state_->router.resume(*partition.route, drained);
    state_->router.allow_bypass(*partition.route);
    if (drained) {
      continue;
    }
    restarted.insert(partition.id);
    std::ranges::move(zone.alive, std::back_inserter(alive));
  }
  if (restarted.empty()) {
    return;
  }
  state_->router.reindex(restarted, alive);
  for (const auto& update : alive) {
    state_->bosses.note(update);
  }
}

void Supervisor::restart(Partition& partition, PartitionRows rows) {
  // The new actor is given the present state of these.
  std::erase_if(partition.route->outbox, [](const ZoneInput& input) {
    return is_one_of<Assign, Inventory, Detach, GameClock, WorldFlagChanged, CapChanged,
                     ControlsChanged, Suspend>(input);
  });
  auto& owners = state_->owners;
  state_->zones.restart(partition, std::move(rows), owners.assignments_for(partition));
  owners.repeat_cancels(partition);
  state_->instances.suspend_if_kept(partition);
}

void Supervisor::clean_up_after(Partition& partition, const std::vector<DispatchRow>& dispatches) {
  for (const auto& dispatch : dispatches) {
    apply_dispatch(*state_, partition.id, dispatch);
  }
  // The old actor's committed answers have all come, so its other requests are lost. Those in the
  // outbox never reached it; they are set aside meanwhile, for the new actor to answer.
  auto& outbox = partition.route->outbox;
  const auto expect_outbox_from = [&](PartitionId answerer) {
    for (const auto& input : outbox) {
      if (const auto* request = request_in(input)) {
        state_->callers.expect_answer(*request, answerer);
      }
    }
  };
  expect_outbox_from(home_partition);
  state_->callers.answer_instead_of(
      partition.id, Error{.code = ErrorCode::unavailable,
                          .message = "its zone was restarted; it may or may not have had effect"});
  expect_outbox_from(partition.id);
}

}  // namespace populace
