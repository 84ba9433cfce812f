#include "actors/registry.hpp"

#include <populace/caf_types.hpp>
#include <utility>

#include "actors/registry/registry_state.hpp"
#include "messages/overloaded.hpp"

namespace populace {

template <class... Messages>
caf::behavior Registry::behavior_for(boost::mp11::mp_list<Messages...> /*messages*/) {
  return {[this](Messages& message) {
    take(message);
    flush();
  }...};
}

caf::behavior Registry::make_behavior() {
  // CAF tries them in turn, so the most frequent come first.
  using Traffic =
      boost::mp11::mp_list<Committed, WorldReport, Call, ClockStep, BossStep, GeneratorStep, Wake>;
  using Rare = boost::mp11::mp_list<ConnectWorld, Attach, Subscribe, Sync, StoreStatus, Loaded,
                                    Settled, ResumeWorld, ZonesStopping, ZonesClaimed>;
  return behavior_for(boost::mp11::mp_append<Traffic, Command, Rare>{});
}

void Registry::take(WorldReport& report) {
  if (!held_.empty()) {
    answer_held_before(report);
  }
  worlds_.take(report);
}

void Registry::take(const ConnectWorld& request) {
  if (const auto world = self_.sender()) {
    worlds_.connect(world, request, self_.now());
  }
}

void Registry::take(Attach& attach) {
  if (const auto world = self_.sender()) {
    worlds_.attach(world, attach);
  }
}

void Registry::take(Committed& committed) {
  // In this order, an event finds the index up to date, its command answered and its entity not
  // yet recalled.
  for (auto& outputs : committed.outputs) {
    for (const auto& claim : outputs.claims) {
      entities_.note(claim);
    }
    for (const auto& dispatch : outputs.dispatches) {
      act_on(outputs.partition, dispatch);
    }
    for (auto& answer : outputs.answers) {
      callers_.deliver(std::move(answer), true);
    }
    for (const auto& event : outputs.events) {
      bosses_.note(event);
    }
    subscribers_.publish(std::move(outputs.events));
    for (auto& orders : outputs.orders) {
      worlds_.release(outputs.partition, std::move(orders));
    }
    for (const auto& claim : outputs.claims) {
      worlds_.note(claim);
    }
    if (outputs.closed) {
      forget_closed(outputs.partition);
    }
    if (outputs.frees_mail) {
      home_.release_mail();
    }
  }
}

void Registry::act_on(PartitionId from, const DispatchRow& dispatch) {
  auto& partition = *zones_.find(from);
  if (dispatch.number > partition.last_dispatch) {
    partition.last_dispatch = dispatch.number;
    zones_.save(partition);
    std::visit(Overloaded{
                   [&](const FlagEarned& earned) { zones_.set_world_flag(earned.flag, true); },
                   [&](const SetEnded& ended) { owners_.forget_ended_set(ended.life); },
                   [&](const BossFell& fall) { bosses_.note(fall); },
                   [&](const GroupSpent& spent) { garrisons_.note(spent); },
                   [&](const Chronicle& chronicle) { journal(chronicle); },
               },
               dispatch.dispatch);
  }
  zones_.send(partition, DispatchDone{.number = dispatch.number});
}

void Registry::forget_closed(PartitionId partition) {
  // Only reports on its entities can have gone to it after it closed, and they change nothing.
  callers_.abandon(partition, std::monostate{});
  worlds_.note_closed(partition);
  entities_.forget(partition);
  zones_.forget(partition);
}

void Registry::take(ClockStep& step) {
  if (step.row != clock_row_ || clock_heartbeat_) {
    clock_row_ = step.row;
    home_.put(clock_row_);
  }
  home_.raise(std::move(step.events));
  home_.answer(std::move(step.answer));
  zones_.set_clock(clock_row_.clock);
  bosses_.reach_day(Calendar::day(clock_row_.announced));
}

void Registry::take(Settled /*settled*/) {
  awaits_settling_ = false;
  zones_.next_wave();
}

void Registry::take(const StoreStatus& status) {
  if (status.error && home_.in_cluster()) {
    self_.fail(*status.error);  // whoever claims the home partition next reads what was committed
    return;
  }
  if (status.error) {
    store_error_ = status.error->message;
    self_.log().error("the store fails, so nothing is ordered until it works: " + *store_error_);
  } else {
    store_error_.reset();
    self_.log().warn("the store works again");
  }
  worlds_.suspend(store_error_.has_value());
}

void Registry::flush() {
  const auto hold_ends = review_held();
  home_.flush();
  zones_.flush();
  if (zones_.any_in_line() && !std::exchange(awaits_settling_, true)) {
    self_.send(*ticker_, WakeWhenSettled{});
  }
  if (!worlds_.awaits_answers()) {
    resend_at_.reset();
  } else if (!resend_at_) {
    resend_at_ = self_.now() + self_.rules().resend_after;
  }
  alarm_.set(self_, earlier(hold_ends, earlier(resend_at_, restart_at_)));
}

caf::actor spawn_registry(caf::actor_system& system, EnvironmentPtr environment,
                          RegistryStart start) {
  return spawn<Registry>(system, std::move(environment), std::move(start));
}

}  // namespace populace
