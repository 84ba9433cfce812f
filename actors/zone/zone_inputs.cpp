// How a zone routes what the registry sends it.

#include <algorithm>
#include <map>

#include "actors/zone/zone_state.hpp"
#include "messages/overloaded.hpp"

namespace populace {

void Zone::on(Notices& heard) {
  auto& notices = heard.notices;
  const auto life_of = [](const Notice& notice) { return ticket_in(notice).life; };
  if (notices.size() == 1) {
    const auto life = life_of(notices.front());
    tell(life, std::move(heard));
    return;
  }
  for (auto first = notices.begin(); first != notices.end();) {
    const auto life = life_of(*first);
    const auto last = std::find_if(first, notices.end(),
                                   [&](const Notice& notice) { return life_of(notice) != life; });
    tell(life, Notices{.notices = {std::make_move_iterator(first), std::make_move_iterator(last)},
                       .request = last == notices.end() ? heard.request : Request{}});
    first = last;
  }
}

void Zone::on(Assign& assignment) {
  const auto known = owners_.find(assignment.life);
  if (known == owners_.end()) {
    launch(admit(assignment), std::nullopt, assignment.controls);
  } else {
    unsubscribe(known->second);
    auto& owner = admit(assignment);
    tell(owner, Redefine{.blueprint = owner.blueprint,
                         .surroundings = subscribe(owner, assignment.controls)});
  }
  for (const auto& [flag, number] : assignment.rises) {
    flags_.note_world_rise(flag, number);
  }
}

void Zone::on(ControlsChanged& change) {
  if (const auto owner = owners_.find(change.life); owner != owners_.end()) {
    keep_controls(change.life, change.controls);
    tell(owner->second, change.controls);
  }
}

void Zone::on(RepeatProbe& probe) {
  if (probe_sent_ == probe.sent) {
    probe_sent_.reset();
  }
  while (const auto due = handover_ ? std::nullopt : repeats_.take_due(probe.sent)) {
    tell(*due, RepeatOrders{});
  }
}

void Zone::on(Suspend& suspend) {
  suspended_ = true;
  draining_.emplace();
  for (const auto id : lives_in_order()) {
    draining_->insert(id);
    tell(id, suspend);
  }
}

void Zone::on(Inventory& inventory) {
  attachment_ = inventory.attachment;
  probe_sent_.reset();
  std::map<LifeId, Inventory> shares;
  for (const auto& entry : owners_) {
    shares[entry.first];
  }
  for (auto& live : inventory.live) {
    shares[live.ticket.life].live.push_back(live);
  }
  for (auto& removal : inventory.removals) {
    shares[removal.ticket->life].removals.push_back(removal);
  }
  inventory_ = OpenInventory{.result = {.epoch = inventory.attachment.epoch}};
  for (auto& [life, share] : shares) {
    share.attachment = inventory.attachment;
    share.resumes = inventory.resumes;
    tell(life, std::move(share));
    inventory_->awaited.push_back(life);
  }
}

void Zone::report_if_reconciled() {
  auto& [result, awaited] = *inventory_;
  for (; !awaited.empty(); awaited.pop_back()) {
    const auto owner = owners_.find(awaited.back());
    if (owner != owners_.end() && owner->second.unanswered.inventories() > 0) {
      if (!owner->second.keeps_failing()) {
        return;
      }
      result.complete = false;  // the others' orders must not wait for it
    }
  }
  batch_->outputs.reconciled = result;
  inventory_.reset();
}

void Zone::on(Detach& detach) {
  if (std::exchange(attachment_, std::nullopt)) {
    for (const auto id : lives_in_order()) {
      tell(id, detach);
    }
  }
}

void Zone::on(Close& /*close*/) {
  partition_.closing = true;
  for (const auto id : lives_in_order()) {
    tell(id, End{.life = id, .dismissal = {.despawn = DespawnReason::instance_closed}});
  }
}

void Zone::on(WorldFlagChanged& change) {
  flags_.set_world(std::move(change.flags), change.changed);
  flags_.note_world_rise(change.changed, change.rise);
}

void Zone::on(Asked<SetFlag>& asked) {
  const auto& command = asked.command;
  flags_.set_own(command.flag, command.value, expiry_of(command, self_.now()));
  answer(asked.request, std::monostate{});
}

void Zone::on(Asked<GetFlags>& asked) { answer(asked.request, to_result(flags_.own())); }

void Zone::on(GameClock& clock) {
  clock_ = clock;
  for (const auto id : lives_in_order()) {
    // A pending input may make it start to follow the clock.
    if (auto& owner = owners_.at(id); owner.follows_clock || !owner.unanswered.empty()) {
      tell(owner, clock);
    }
  }
}

void Zone::on(DispatchDone& done) {
  partition_.last_dispatch = std::max(partition_.last_dispatch, done.number);
  flags_.reveal_up_to(done.number);
  (in_cluster_ ? deferred_writes_ : batch_->writes)
      .push_back(erase_row(DispatchRow{.number = done.number}));
}

void Zone::on(Barrier& barrier) {
  auto& open = barriers_.emplace_back(OpenBarrier{barrier.request, barrier.skips_paused});
  for (auto& [id, owner] : owners_) {
    if (!owner.unanswered.empty() && (!open.skips_paused || !owner.keeps_failing())) {
      // Empty notices do nothing but get a step, and are sent again if the owner restarts.
      send(owner, open.awaited.emplace_back(id, ToOwner{Notices{}, players_.headcount()}).second);
    }
  }
}

void Zone::answer_waiting() {
  if (awaits_empty_ && owners_.empty()) {
    answer(std::exchange(awaits_empty_, {}), flags_.own().empty());
  }
  for (auto& [request, skips_paused, awaited] : barriers_) {
    for (; !awaited.empty(); awaited.pop_back()) {
      const auto& [life, marker] = awaited.back();
      if (UnansweredInputs::holds(marker) && (!skips_paused || !owners_.at(life).keeps_failing())) {
        break;
      }
    }
    if (awaited.empty()) {
      answer(request, std::monostate{});
    }
  }
  std::erase_if(barriers_, [](const OpenBarrier& barrier) { return barrier.awaited.empty(); });
}

void Zone::carry_out_flags() {
  if (!flags_.has_effects()) {
    return;
  }
  std::set<LifeId> concerned;
  // A dispatch that clears a flag has effects in turn, and each spawner is told of them all at
  // once.
  while (flags_.has_effects()) {
    auto effects = flags_.take_effects();
    for (auto& [flag, value, until, changed] : effects.own) {
      const Row row = FlagRow{.flag = flag, .until = until};
      batch_->writes.push_back(value ? put_row(row) : erase_row(row));
      if (changed) {
        batch_->outputs.events.emplace_back(FlagChanged{
            {.t = self_.now()}, flag, value, partition_.place.zone, partition_.place.instance});
      }
    }
    for (const auto& [flag, rises] : effects.rises) {
      batch_->writes.push_back(rises ? put_row(FlagRiseRow{flag, rises->count, rises->world})
                                     : erase_row(FlagRiseRow{.flag = flag}));
    }
    for (const auto& flag : effects.world_clears) {
      dispatch(FlagWrite{.flag = flag, .value = false});
    }
    concerned.merge(effects.concerned);
  }
  for (const auto id : concerned) {
    if (const auto owner = owners_.find(id); owner != owners_.end()) {
      tell(owner->second, flags_.watched_by(*owner->second.blueprint->subscription));
    }
  }
}

void Zone::end_wave(const WaveId& wave, bool cleared) {
  const auto encounter = owners_.find(wave.encounter);
  // A set that ends with its instance fails nothing: its encounter begins again.
  if (encounter == owners_.end() || (suspended_ && !cleared)) {
    return;
  }
  if (auto& last = wave_ends_[wave.encounter]; last.serial < wave.serial) {
    last = {.serial = wave.serial, .cleared = cleared, .time = self_.now()};
    batch_->writes.push_back(put_row(WaveEndRow{.encounter = wave.encounter, .end = last}));
    tell(encounter->second, last);
  }
}

void Zone::answer_for_nobody(const OwnerInput& input) {
  std::visit(
      Overloaded{
          [&](const Notices& heard) {
            std::ranges::for_each(heard.notices, [&](const auto& one) { answer_unowned(one); });
            answer(heard.request, std::monostate{});
          },
          [&](const Inventory& share) {
            std::ranges::for_each(share.live, [&](const auto& one) { answer_unowned(one); });
            std::ranges::for_each(share.removals, [&](const auto& one) { answer_unowned(one); });
          },
          [&](const Inquire& inquiry) {
            answer(inquiry.request,
                   Error{.code = ErrorCode::not_found, .message = "the spawner has ended"});
          },
          [&](const EndWaits& order) { answer(order.request, std::int64_t{0}); },
          [&](const auto& /*other*/) {
            if (const auto* request = request_in(input)) {
              answer(*request, false);
            }
          },
      },
      input);
}

void Zone::answer_unowned(const Notice& notice) {
  if (const auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
    batch_->outputs.index_updates.push_back(
        {.ticket = confirmed->ticket, .entity = confirmed->entity, .ownership = Ownership::stray});
  } else if (const auto* removal = std::get_if<RemoveEntity>(&notice);
             removal != nullptr && attachment_) {
    batch_->outputs.add_order(attachment_->epoch, RemovalAcknowledged{.ticket = *removal->ticket,
                                                                      .entity = removal->entity});
  }
}

}  // namespace populace
