// How a zone routes what the registry sends it.

#include <algorithm>
#include <map>

#include "actors/zone/zone_state.hpp"
#include "messages/overloaded.hpp"

namespace populace {

void Zone::on(Notices& heard) {
  auto& notices = heard.notices;
  const auto life_of = [](const Notice& notice) { return ticket_in(notice).life; };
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
    launch(admit(std::move(assignment)), std::nullopt);
    return;
  }
  auto& owner = known->second;
  unsubscribe(owner);
  owner.assignment = std::move(assignment);
  tell(owner, Redefine{.blueprint = owner.assignment.blueprint, .surroundings = subscribe(owner)});
}

void Zone::on(Inventory& inventory) {
  attachment_ = inventory.attachment;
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
  for (auto& [life, share] : shares) {
    share.attachment = inventory.attachment;
    tell(life, std::move(share));
  }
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

void Zone::on(PlayerNews& news) {
  for (auto& [life, observation] : players_.put(news.player, std::move(news.player_state))) {
    std::visit([this, id = life](auto& seen) { tell(id, std::move(seen)); }, observation);
  }
}

void Zone::on(WorldFlagChanged& change) {
  tell_flags(flags_.set_world(std::move(change.flags), change.changed));
}

void Zone::on(Asked<SetFlag>& asked) {
  set_flag(asked.command.flag, asked.command.value);
  answer(asked.request, std::monostate{});
}

void Zone::on(Asked<GetFlags>& asked) {
  answer(asked.request, GetFlags::Result{flags_.own().begin(), flags_.own().end()});
}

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
  (in_cluster_ ? deferred_writes_ : batch_.writes)
      .push_back(erase_row(DispatchRow{.number = done.number}));
}

void Zone::on(Barrier& barrier) {
  auto& open = barriers_.emplace_back(OpenBarrier{.request = barrier.request});
  for (auto& [id, owner] : owners_) {
    if (!owner.unanswered.empty()) {
      tell(owner, Notices{});  // a marker; unlike some inputs, it is repeated after a restart
      open.awaited.emplace_back(id, owner.unanswered.back());
    }
  }
}

void Zone::answer_waiting() {
  if (awaits_empty_ && owners_.empty()) {
    answer(std::exchange(awaits_empty_, {}), flags_.own().empty());
  }
  const auto has_step = [this](const std::pair<LifeId, ToOwner>& sent) {
    const auto owner = owners_.find(sent.first);
    return owner == owners_.end() ||
           std::ranges::count(owner->second.unanswered, sent.second.input, &ToOwner::input) == 0;
  };
  for (auto& [request, awaited] : barriers_) {
    while (!awaited.empty() && has_step(awaited.back())) {
      awaited.pop_back();
    }
    if (awaited.empty()) {
      answer(request, std::monostate{});
    }
  }
  std::erase_if(barriers_, [](const OpenBarrier& barrier) { return barrier.awaited.empty(); });
}

void Zone::set_flag(const std::string& flag, bool value) {
  const Row row = FlagRow{.flag = flag};
  batch_.writes.push_back(value ? put_row(row) : erase_row(row));
  tell_flags(flags_.set_own(flag, value));
}

void Zone::tell_flags(const std::vector<LifeId>& lives) {
  for (const auto id : lives) {
    auto& owner = owners_.at(id);
    tell(owner, flags_.watched_by(*owner.assignment.blueprint->subscription));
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
    batch_.outputs.index_updates.push_back(
        {.ticket = confirmed->ticket, .entity = confirmed->entity, .ownership = Ownership::stray});
  } else if (const auto* removal = std::get_if<RemoveEntity>(&notice);
             removal != nullptr && attachment_) {
    batch_.outputs.add_order(attachment_->epoch, RemovalAcknowledged{.ticket = *removal->ticket,
                                                                     .entity = removal->entity});
  }
}

}  // namespace populace
