#include "actors/router/router.hpp"

#include <algorithm>
#include <utility>

#include "messages/earlier.hpp"

namespace populace {

Router::Router(const Self& self, RouterHost& host, bool in_cluster)
    : self_{self},
      host_{&host},
      zones_{self, host, in_cluster},
      worlds_{zones_},
      entities_{host, zones_},
      orders_{self, host, worlds_, zones_},
      reports_{self, worlds_, entities_, orders_},
      handshake_{self, host, worlds_, zones_},
      inventories_{self, host, worlds_, zones_, entities_.index()} {}

bool Router::attach(const caf::actor& world, const Attach& attach) {
  auto* attached = handshake_.accept(world, attach);
  if (attached != nullptr) {
    inventories_.send(*attached, reports_.read(*attached, attach));
  }
  return attached != nullptr;
}

void Router::take(WorldReport& report) {
  if (auto* world = worlds_.attached_at(report.epoch);
      world != nullptr && world->attachment->incarnation == report.incarnation) {
    orders_.note_answers(*world, report.notices);
    reports_.read(*world, report);
    return;
  }
  // Whatever is dropped here and still matters is in the world's next attach.
  auto* sender = worlds_.find(self_.sender());
  if (sender == nullptr) {
    return;
  }
  if (!sender->attachment) {
    // One that has overtaken its own attach must wait, or the attach would list its dead as strays.
    if (report.epoch < sender->request.epoch) {
      reports_.read_before_attach(*sender, report);
    }
  } else if (sender->attachment->incarnation == report.incarnation &&
             sender->attachment->epoch < report.epoch) {
    // A late request of an earlier run has raised the world's epoch, so it ignores our orders.
    host_->note_epoch(report.epoch);
    handshake_.request_attach(*sender);
  }
}

void Router::allow_bypass(ZoneRoute& route) {
  if (const auto* world = worlds_.attached_to(route.place.zone)) {
    orders_.allow_bypass(*world, route);
  }
}

void Router::take(BypassOpened opened) {
  if (auto* route = zones_.find(opened.partition)) {
    zones_.send_to_hub_after_mail(*route, BypassReady{.partition = opened.partition});
  }
}

void Router::take(const BypassedNotices& bypassed) {
  for (const auto& [kind, ticket, entity] : bypassed.notices) {
    if (kind == NoticeDigest::Kind::confirmation) {
      entities_.index().note_confirmation(entity, ticket);
    } else if (kind == NoticeDigest::Kind::removal) {
      entities_.index().note_removal(entity, ticket);
    } else if (const auto* route = zones_.find(ticket.partition)) {
      if (auto* world = worlds_.attached_to(route->place.zone)) {
        orders_.note_recalled(*world, ticket);
      }
    }
  }
}

void Router::send_orders(Outputs& outputs) {
  for (auto& orders : outputs.orders) {
    orders_.send(outputs.partition, std::move(orders));
  }
  for (const auto& update : outputs.index_updates) {
    if (update.ownership == Ownership::stray) {
      orders_.note_stray(update);
    }
  }
  if (outputs.reconciled) {
    orders_.note_reconciled(outputs.partition, *outputs.reconciled);
  }
  if (outputs.repeat_probe) {
    orders_.pass_on({.partition = outputs.partition, .sent = *outputs.repeat_probe});
  }
}

void Router::forget(PartitionId partition) {
  entities_.index().forget(partition);
  zones_.erase(partition);
  orders_.note_closed(partition);
}

void Router::resume(ZoneRoute& route, bool drained) {
  auto* world = worlds_.attached_to(route.place.zone);
  if (world == nullptr) {
    return;
  }
  if (drained && world->reconciliation.pending(route.partition) == nullptr) {
    world->reconciliation.end(route.partition, true);
  } else if (!inventories_.resume(*world, route)) {
    handshake_.request_attach(*world);
  }
}

void Router::reattach(const std::string& zone) {
  for (auto& world : worlds_.all()) {
    if (world.actor && worlds_.serves(world, zone)) {
      handshake_.request_attach(world);
    }
  }
}

void Router::suspend(bool suspended) {
  reports_.hold(suspended);
  handshake_.suspend(suspended);
}

std::optional<Time> Router::next_resend() {
  const auto owes_answer = [](const ConnectedWorld& world) {
    return world.actor && (!world.attachment || !world.reconciliation.strays().empty());
  };
  if (handshake_.suspended() || std::ranges::none_of(worlds_.all(), owes_answer)) {
    resend_at_.reset();
  } else if (!resend_at_) {
    resend_at_ = self_.now() + self_.settings().resend_after;
  }
  auto next = resend_at_;
  for (const auto& world : worlds_.all()) {
    next = earlier(next, world.window.next_release());
  }
  return next;
}

void Router::wake() {
  for (auto& world : worlds_.all()) {
    orders_.release(world);
  }
  if (!resend_at_ || *resend_at_ > self_.now()) {
    return;
  }
  resend_at_.reset();
  for (auto& world : worlds_.all()) {
    world.attachment ? orders_.resend_recalls(world) : handshake_.resend_request(world);
  }
}

}  // namespace populace
