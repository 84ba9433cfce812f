#include "actors/router/zone_mailer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace populace {
namespace {

constexpr std::int64_t slots_per_burst = 8192;

/// A respawn counts from the removal, however long its zone had no actor.
void age_removals(Notices& held, Time now) {
  const auto waited = to_seconds(now - std::exchange(held.held_since, std::nullopt).value_or(now));
  for (auto& notice : held.notices) {
    if (auto* removal = std::get_if<RemoveEntity>(&notice)) {
      removal->seconds_ago += waited;
    }
  }
}

void for_each_removal(const std::vector<ZoneInput>& inputs, const auto& visit) {
  for (const auto& input : inputs) {
    if (const auto* heard = std::get_if<Notices>(&input)) {
      for (const auto& notice : heard->notices) {
        if (const auto* removal = std::get_if<RemoveEntity>(&notice)) {
          visit(*removal);
        }
      }
    }
  }
}

}  // namespace

ZoneMailer::ZoneMailer(Self self, RouterHost& host, bool in_cluster)
    : self_{std::move(self)}, host_{&host}, in_cluster_{in_cluster} {}

ZoneRoute& ZoneMailer::add(const PartitionRow& row) {
  auto& route = routes_[row.id] = {
      .partition = row.id, .place = row.place, .closing = row.closing || row.kept_until};
  by_id_[row.id] = &route;
  return route;
}

void ZoneMailer::erase(PartitionId partition) {
  by_id_.erase(partition);
  routes_.erase(partition);
}

ZoneRoute* ZoneMailer::find(PartitionId partition) const {
  const auto found = by_id_.find(partition);
  return found == by_id_.end() ? nullptr : found->second;
}

void ZoneMailer::send(ZoneRoute& route, ZoneInput input) {
  if (const auto* request = request_in(input); request != nullptr && *request) {
    host_->expect_answer(*request, route.partition);
  }
  mark_urgent(route);
  route.outbox.push_back(std::move(input));
}

void ZoneMailer::send_notice(ZoneRoute& route, Notice&& notice, const Request& request) {
  open_notices(route, request).push_back(std::move(notice));
}

void ZoneMailer::send_notices(ZoneRoute& route, std::vector<Notice>&& notices) {
  if (auto& open = open_notices(route, {}); open.empty()) {
    open = std::move(notices);
  } else {
    std::ranges::move(notices, std::back_inserter(open));
  }
}

void ZoneMailer::mark_urgent(ZoneRoute& route) {
  route.urgent = true;
  if (std::exchange(route.delayed, false) || route.outbox.empty()) {
    with_mail_.push_back(route.partition);
  }
}

std::vector<Notice>& ZoneMailer::open_notices(ZoneRoute& route, const Request& request) {
  auto* last = route.outbox.empty() ? nullptr : std::get_if<Notices>(&route.outbox.back());
  const auto held_since =
      !route.actor && !route.on_node ? std::optional{self_.now()} : std::nullopt;
  if (last == nullptr || last->request || request || last->held_since != held_since) {
    mark_urgent(route);
    last = &std::get<Notices>(route.outbox.emplace_back(std::in_place_type<Notices>));
    last->held_since = held_since;
    if (request) {
      last->request = request;
      host_->expect_answer(request, route.partition);
    }
  }
  return last->notices;
}

void ZoneMailer::send_throttled(ZoneRoute& route, ZoneInput input, std::int64_t slots) {
  if (route.outbox.empty()) {
    with_mail_.push_back(route.partition);
  }
  route.slots_in_outbox += slots;
  route.outbox.push_back(std::move(input));
}

void ZoneMailer::send_barrier(ZoneRoute& route, const Request& request) {
  if (route.delayed && route.actor) {
    // Delayed mail follows from what is committed already, so the barrier may overtake it.
    host_->expect_answer(request, route.partition);
    self_.send(*route.actor, ToZone{.inputs = {Barrier{.request = request}}});
  } else {
    send(route, Barrier{.request = request});
  }
}

void ZoneMailer::flush() {
  std::int64_t slots_in_burst = 0;
  for (const auto partition : with_mail_) {
    auto* route = find(partition);
    if (route == nullptr || route->outbox.empty()) {
      continue;
    }
    if (route->actor && !route->urgent && slots_in_burst >= slots_per_burst) {
      route->delayed = true;
      delayed_.push_back(partition);
    } else if (route->actor) {
      slots_in_burst += std::exchange(route->slots_in_outbox, 0);
      route->urgent = false;
      self_.send(*route->actor, ToZone{.inputs = std::exchange(route->outbox, {})});
    } else if (route->on_node) {
      send_to_node(*route);
    }
    if (std::exchange(route->falls_asleep, false)) {
      route->on_node = false;
      route->ending_actor = std::exchange(route->actor, {});
    }
  }
  with_mail_.clear();
}

void ZoneMailer::next_burst() {
  for (std::int64_t slots = 0; !delayed_.empty() && slots < slots_per_burst; delayed_.pop_front()) {
    auto* route = find(delayed_.front());
    if (route != nullptr && std::exchange(route->delayed, false)) {
      slots += route->slots_in_outbox;
      with_mail_.push_back(route->partition);
    }
  }
}

void ZoneMailer::resume(ZoneRoute& route) {
  with_mail_.push_back(route.partition);
  for (auto& input : route.outbox) {
    if (auto* held = std::get_if<Notices>(&input)) {
      age_removals(*held, self_.now());
    }
  }
}

void ZoneMailer::resume_on_node(ZoneRoute& route) {
  route.on_node = true;
  resume(route);
}

std::vector<RemoveEntity> ZoneMailer::take_unacknowledged(ZoneRoute& route) const {
  std::vector<RemoveEntity> removals;
  for (auto& [removal, at] : std::exchange(route.sent_removals, {})) {
    removals.emplace_back(std::move(removal)).seconds_ago += to_seconds(self_.now() - at);
  }
  for_each_removal(route.outbox, [&](const RemoveEntity& removal) { removals.push_back(removal); });
  return removals;
}

void ZoneMailer::send_to_hub_after_mail(ZoneRoute& route, HubInput input) {
  if (!route.on_node || route.falls_asleep) {
    return;
  }
  if (!route.outbox.empty()) {
    send_to_node(route);
  }
  host_->send_to_hub(std::move(input));
}

bool ZoneMailer::stop_on_node(ZoneRoute& route) {
  if (!std::exchange(route.on_node, false)) {
    return false;
  }
  route.outbox.emplace_back(Handover{});
  send_to_node(route);
  return true;
}

void ZoneMailer::put_to_sleep(ZoneRoute& route) {
  if ((route.actor || route.on_node) && !std::exchange(route.falls_asleep, true)) {
    send(route, Handover{.sleeps = true});
  }
}

ZoneRoute* ZoneMailer::note_failed(const caf::actor_addr& actor) {
  for (auto& [partition, route] : routes_) {
    if (route.actor.is(actor) || route.ending_actor.is(actor)) {
      route.actor = {};
      route.ending_actor = {};
      return &route;
    }
  }
  return nullptr;
}

/// For as long as a world takes to repeat one itself.
void ZoneMailer::keep_sent_removals(ZoneRoute& route) const {
  const auto now = self_.now();
  const auto kept_for = self_.settings().resend_after;
  auto& sent = route.sent_removals;
  if (!sent.empty() && sent.front().at + 2 * kept_for < now) {
    std::erase_if(sent, [&](const SentRemoval& one) { return one.at + kept_for < now; });
  }
  for_each_removal(route.outbox, [&](const RemoveEntity& removal) {
    sent.push_back({.removal = removal, .at = now});
  });
}

void ZoneMailer::send_to_node(ZoneRoute& route) {
  keep_sent_removals(route);
  host_->send_to_hub(
      ZoneMail{.partition = route.partition, .inputs = std::exchange(route.outbox, {})});
}

}  // namespace populace
