#include "actors/zone.hpp"

#include <algorithm>
#include <iterator>

#include "actors/runtime/slim_actor.hpp"
#include "actors/zone/zone_state.hpp"
#include "messages/prefetch.hpp"

namespace populace {
namespace {

constexpr auto never = Time::max();

template <class T>
void move_to_end(std::vector<T>& from, std::vector<T>& to) {
  if (to.empty()) {
    to.swap(from);
  } else {
    std::ranges::move(from, std::back_inserter(to));
  }
}

}  // namespace

Zone::Zone(Self self, ZoneStart start)
    : ActorState{std::move(self)},
      committer_{std::move(start.committer)},
      partition_{std::move(start.partition)},
      attachment_{start.attachment},
      clock_{start.clock},
      flags_{std::move(start.world_flags), partition_.place.instance != InstanceId{}},
      in_cluster_{start.in_cluster},
      last_dispatch_{partition_.last_dispatch},
      alarm_{std::move(start.ticker)} {
  recover(std::move(start.rows), start.assignments);
}

caf::behavior Zone::make_behavior() {
  return frequent(
      [this](Step& step) {
        send_player_news();
        take(step);
        carry_out_flags();
        flush_soon();
      },
      [this](ToZone& message) {
        for (auto& input : message.inputs) {
          if (!is_about_a_player(input)) {
            send_player_news();
          }
          std::visit([this](auto& some_input) { on(some_input); }, input);
          carry_out_flags();
        }
        flush_soon();
      },
      [this](Wake) {
        alarm_.rang();
        send_player_news();
        wake_those_due();
        flush_soon();
      },
      [this](Flush) {
        flusher_.flushed();
        flush();
      },
      [this](Loaded& loaded) {
        send_player_news();
        restart_failed(loaded.rows);
        flush_soon();
      });
}

void Zone::send(LifeId id, ToOwner message) {
  if (const auto owner = owners_.find(id); owner != owners_.end()) {
    send(owner->second, std::move(message));
  } else {
    answer_for_nobody(message.input());
  }
}

void Zone::send(SupervisedOwner& owner, ToOwner message) {
  prefetch_actor(*owner.actor);
  prefetch(owner.blueprint.get(), sizeof(Blueprint));
  owner.unanswered.push(message);
  if (owner.actor) {
    if (owner.capped) {
      allowances_.note_capped_input(owner.life);
    }
    self_.send(*owner.actor, std::move(message));
  }
}

void Zone::take(Step& step) {
  auto& owner = owners_.at(step.life);
  const auto* allowance = std::get_if<Allowance>(&owner.unanswered.front());
  const auto allowed = allowance != nullptr ? allowance->orders : 0;
  owner.unanswered.pop();
  owner.failures = 0;
  owner.attachment = step.attachment;
  owner.follows_clock = step.follows_clock;
  owner.occupied = static_cast<std::int32_t>(step.demand.occupied);
  if (may_merge_events()) {
    refusals_.filter(owner.life, step.changes, step.answer || step.finished, self_.now());
  }
  record(owner, step.changes);
  if (step.answer) {
    batch_->outputs.answers.push_back(std::move(*step.answer));
  }
  if (step.finished) {
    remove_finished(owner, step.cleared);
    return;
  }
  wakes_.set(owner.life, step.wake);
  repeats_.set(owner.life, step.repeat);
  // While a `Redefine` is pending, the step's wants and reach are those of the old definition.
  const bool outdated = (owner.capped || step.reach) && owner.unanswered.has_redefine();
  allowances_.note_step(owner.life, owner.capped,
                        outdated ? Demand{.occupied = owner.occupied} : step.demand, allowed);
  if (step.reach && !outdated && step.reach != players_.reach_of(owner.life)) {
    tell(owner, players_.watch(owner.life, step.reach));
  }
  if (draining_ && owner.occupied == 0 && !owner.unanswered.has_suspend()) {
    draining_->erase(owner.life);
  }
}

void Zone::record(const SupervisedOwner& owner, Owner::Changes& changes) {
  if (changes.progress) {
    batch_->writes.push_back(put_row(LifeRow{.life = owner.life,
                                             .owner = owner.owner,
                                             .name = owner.blueprint->definition.name,
                                             .progress = std::move(*changes.progress)}));
  }
  for (auto& [index, slot] : changes.slots) {
    const bool blank = slot.blank();
    const Row row = SlotRow{.life = owner.life, .index = index, .slot = std::move(slot)};
    batch_->writes.push_back(blank ? erase_row(row) : put_row(row));
  }
  auto& effects = changes.effects;
  move_to_end(effects.index_updates, batch_->outputs.index_updates);
  move_to_end(effects.events, batch_->outputs.events);
  if (owner.attachment && !effects.orders.empty()) {
    move_to_end(effects.orders, batch_->outputs.orders_of(owner.attachment->epoch));
  }
  for (auto& news : effects.dispatches) {
    dispatch(std::move(news));
  }
}

void Zone::record_held_refusals() {
  for (auto& [life, changes] : refusals_.release()) {
    record(owners_.at(life), changes);
  }
}

void Zone::dispatch(Dispatch news) {
  const auto* write = std::get_if<FlagWrite>(&news);
  if (write != nullptr && partition_.place.instance != InstanceId{}) {
    if (!partition_.closing) {
      flags_.set_own(write->flag, write->value);
    }
    return;
  }
  if (write != nullptr && !write->value) {
    flags_.hide(write->flag, last_dispatch_ + 1);
  }
  if (const auto* request = std::get_if<WaveRequest>(&news); request != nullptr && request->runs) {
    const auto ended = wave_ends_.find(request->id.encounter);
    if (ended != wave_ends_.end() && ended->second.serial >= request->id.serial) {
      return;  // a repeat, for a set that has ended meanwhile
    }
  }
  DispatchRow row{.number = ++last_dispatch_, .dispatch = std::move(news)};
  batch_->writes.push_back(put_row(row));
  batch_->outputs.dispatches.push_back(std::move(row));
}

void Zone::answer(const Request& request, Outcome outcome) {
  if (request) {
    batch_->outputs.answers.push_back({.request = request, .outcome = std::move(outcome)});
  }
}

void Zone::wake_those_due() {
  const auto now = self_.now();
  if (handover_) {
    return;
  }
  if (has_running_flags()) {
    flags_.expire(now);
    carry_out_flags();
  }
  while (const auto due = wakes_.take_due(now)) {
    auto& owner = owners_.at(*due);
    if (owner.actor) {
      tell(owner, Wake{});
    } else {
      request_rows(owner);
    }
  }
  if (next_probe() <= now) {
    probe_sent_ = batch_->outputs.repeat_probe = now;
  }
}

Time Zone::next_probe() const {
  const auto next = repeats_.next().value_or(never);
  return probe_sent_ ? std::max(next, *probe_sent_ + self_.settings().resend_after) : next;
}

Time Zone::next_wake() const {
  auto next = std::min(wakes_.next().value_or(never), next_probe());
  if (has_running_flags()) {
    next = std::min(next, flags_.next_expiry().value_or(never));
  }
  next = std::min(
      {next, players_.next_news().value_or(never), refusals_.next_release().value_or(never)});
  // The budget's turns get no slack, as late ones would lower the rate that it allows.
  return std::min(next == never ? never : self_.settings().with_slack(next),
                  allowances_.next_share().value_or(never));
}

void Zone::dispatch_journal_entries() {
  auto& outputs = batch_->outputs;
  JournalEntries news{.events = std::exchange(outputs.events, {})};
  for (auto& answer : std::exchange(outputs.answers, {})) {
    if (answer.request.id.empty()) {
      outputs.answers.push_back(std::move(answer));
    } else {
      news.answers.push_back({.request_id = std::move(answer.request.id),
                              .outcome = std::move(answer.outcome),
                              .command = answer.request.command});
    }
  }
  if (!news.events.empty() || !news.answers.empty()) {
    dispatch(std::move(news));
  }
}

bool Zone::note_endings() {
  // Closing drops the rows, so in a cluster it must wait until every dispatch has been acted on.
  const bool all_heard = partition_.last_dispatch == last_dispatch_;
  const bool closed = partition_.closing && owners_.empty() && (all_heard || !in_cluster_);
  if (draining_ && draining_->empty() && all_heard && !closed) {
    draining_.reset();
    batch_->outputs.drained = true;
  }
  const bool handed_over =
      handover_ && !closed && std::ranges::all_of(owners_, [](const auto& entry) {
        return entry.second.unanswered.empty() || !entry.second.actor;
      });
  batch_->outputs.closed = closed;
  batch_->outputs.handed_over = handed_over && (in_cluster_ || !handover_->sleeps);
  batch_->outputs.asleep = handed_over && handover_->sleeps;
  return closed || handed_over;
}

void Zone::flush_soon() {
  if (flusher_.due(self_)) {
    flush();
  }
}

void Zone::flush() {
  send_player_news();
  if (allowances_.may_have_shares() && !handover_) {
    for (const auto& [life, orders] : allowances_.share_out(self_.now())) {
      tell(life, Allowance{.orders = orders});
    }
  }
  if (const auto due = refusals_.next_release();
      due && (*due <= self_.now() || !barriers_.empty() || draining_ || handover_)) {
    record_held_refusals();
  }
  if (awaits_empty_ || !barriers_.empty()) {
    answer_waiting();
  }
  if (inventory_) {
    report_if_reconciled();
  }
  if (in_cluster_) {
    dispatch_journal_entries();
  }
  const bool ends = (partition_.closing || draining_ || handover_) && note_endings();
  if (!batch_->writes.empty() && !deferred_writes_.empty()) {
    move_to_end(deferred_writes_, batch_->writes);
    deferred_writes_.clear();
  }
  if (!batch_->empty()) {
    batch_->outputs.partition = partition_.id;
    self_.send(committer_, std::exchange(batch_, {}));
  }
  const auto wake = handover_ ? never : next_wake();
  alarm_.set(self_, wake == never ? std::nullopt : std::optional{wake});
  if (ends) {
    self_.quit();
  }
}

caf::actor spawn_zone(caf::actor_system& system, EnvironmentPtr environment, ZoneStart start) {
  return spawn<Zone>(system, std::move(environment), std::move(start));
}

}  // namespace populace
