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
  const auto known = lives_.find(assignment.life);
  if (known == lives_.end()) {
    launch(admit(std::move(assignment)), std::nullopt);
    return;
  }
  auto& life = known->second;
  withdraw(life);
  life.assignment = std::move(assignment);
  tell(life, Redefine{.blueprint = life.assignment.blueprint, .surroundings = enrol(life)});
}

void Zone::on(Inventory& inventory) {
  attachment_ = inventory.attachment;
  std::map<LifeId, Inventory> shares;
  for (const auto& entry : lives_) {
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
    tell(id, End{.life = id, .fate = {.despawn = DespawnReason::instance_closed}});
  }
}

void Zone::on(PlayerNews& news) {
  for (auto& [life, observation] : onlookers_.put(news.player, std::move(news.onlooker))) {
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
    if (auto& life = lives_.at(id); life.follows_clock || !life.unanswered.empty()) {
      tell(life, clock);
    }
  }
}

void Zone::on(DispatchDone& done) {
  partition_.last_dispatch = std::max(partition_.last_dispatch, done.number);
  (in_cluster_ ? tidying_ : batch_.writes).push_back(erase_row(DispatchRow{.number = done.number}));
}

void Zone::on(Barrier& barrier) {
  auto& open = barriers_.emplace_back(OpenBarrier{.request = barrier.request});
  for (auto& [id, life] : lives_) {
    if (!life.unanswered.empty()) {
      tell(life, Notices{});  // a marker; unlike some inputs, it is repeated after a restart
      open.awaited.emplace_back(id, life.unanswered.back());
    }
  }
}

void Zone::answer_waiting() {
  if (awaits_empty_ && lives_.empty()) {
    answer(std::exchange(awaits_empty_, {}), flags_.own().empty());
  }
  const auto has_step = [this](const std::pair<LifeId, ToOwner>& sent) {
    const auto life = lives_.find(sent.first);
    return life == lives_.end() ||
           std::ranges::count(life->second.unanswered, sent.second.input, &ToOwner::input) == 0;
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
    auto& life = lives_.at(id);
    tell(life, flags_.watched_by(*life.assignment.blueprint->subscription));
  }
}

void Zone::answer_for_nobody(const OwnerInput& input) {
  std::visit(Overloaded{
                 [&](const Notices& heard) {
                   std::ranges::for_each(heard.notices, [&](const auto& one) { disown(one); });
                   answer(heard.request, std::monostate{});
                 },
                 [&](const Inventory& share) {
                   std::ranges::for_each(share.live, [&](const auto& one) { disown(one); });
                   std::ranges::for_each(share.removals, [&](const auto& one) { disown(one); });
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

void Zone::disown(const Notice& notice) {
  if (const auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
    batch_.outputs.claims.push_back(
        {.ticket = confirmed->ticket, .entity = confirmed->entity, .standing = Standing::stray});
  } else if (const auto* removal = std::get_if<RemoveEntity>(&notice);
             removal != nullptr && attachment_) {
    batch_.outputs.add_order(attachment_->epoch, RemovalAcknowledged{.ticket = *removal->ticket,
                                                                     .entity = removal->entity});
  }
}

}  // namespace populace
