// The traffic with attached worlds.

#include "actors/registry/worlds.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <populace/caf_types.hpp>
#include <utility>

#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

void merge(UpdateEntity& older, const UpdateEntity& newer) {
  for (const auto field :
       {&UpdateEntity::x, &UpdateEntity::z, &UpdateEntity::y, &UpdateEntity::facing}) {
    if (newer.*field) {
      older.*field = newer.*field;
    }
  }
  if (newer.state) {
    older.state = newer.state;
  }
}

}  // namespace

Worlds::Worlds(Home& home, Links& links, Zones& zones, Owners& owners, Players& players,
               Bosses& bosses, Entities& entities)
    : home_{&home},
      links_{&links},
      zones_{&zones},
      owners_{&owners},
      players_{&players},
      bosses_{&bosses},
      entities_{&entities} {}

void Worlds::take(WorldReport& report) {
  auto* link = links_->attached_at(report.epoch);
  if (link == nullptr || link->attachment->incarnation != report.incarnation) {
    // A late request of an earlier run has moved the world on, so it ignores this link's orders.
    const auto own = std::ranges::find(links_->all(), home_->self().sender(), &Link::world);
    if (own != links_->all().end() && own->attachment &&
        own->attachment->incarnation == report.incarnation &&
        own->attachment->epoch < report.epoch) {
      home_->raise_epoch_to(report.epoch);
      request_attach(*own);
    } else if (own != links_->all().end() && own->world && !own->attachment) {
      take_early(*own, report);
    }
    return;  // whatever else still matters in it is in the world's next attach
  }
  for (auto& notice : report.notices) {
    if (!vet(notice)) {
      continue;
    }
    const auto* removal = std::get_if<RemoveEntity>(&notice);
    const auto* update = std::get_if<UpdateEntity>(&notice);
    const auto ticket = ticket_in(notice);
    if (removal != nullptr && !removal->ticket) {
      entities_->on(*removal, {});
    } else if (update != nullptr && !update->ticket) {
      entities_->on(*update, {});
    } else if (std::holds_alternative<RecallDone>(notice) && link->strays.erase(ticket) > 0) {
      resolve(*link, ticket);
    } else if (auto* partition = partition_of(*link, ticket)) {
      entities_->note(notice);
      zones_->send_notice(*partition, std::move(notice), {});
    } else {
      disown(*link, notice);
    }
  }
}

void Worlds::release(PartitionId partition, Orders orders) {
  auto* link = links_->attached_at(orders.epoch);
  const auto* zone = zones_->find(partition);
  if (link == nullptr || (zone != nullptr && links_->of_zone(zone->place.zone) != link)) {
    return;
  }
  if (!link->unresolved.empty()) {
    std::erase_if(orders.orders, [&](const Order& order) {
      const auto* spawn = std::get_if<SpawnOrder>(&order);
      if (spawn != nullptr) {
        link->held.emplace(spawn->ticket, *spawn);
      }
      return spawn != nullptr;
    });
  }
  send(*link, std::move(orders.orders));
}

void Worlds::note(const Claim& claim) {
  if (claim.standing != Standing::stray) {
    for (auto& link : links_->all()) {
      resolve(link, claim.ticket);
    }
  } else if (const auto* partition = zones_->find(claim.ticket.partition)) {
    if (auto* link = links_->of_zone(partition->place.zone); link != nullptr && link->attachment) {
      recall_stray(*link, claim.ticket, claim.entity);
    }
  }
}

void Worlds::note_closed(PartitionId partition) {
  for (auto& link : links_->all()) {
    for (auto next = link.unresolved.lower_bound({.partition = partition});
         next != link.unresolved.end() && next->first.partition == partition; ++next) {
      recall_stray(link, next->first, next->second);
    }
  }
}

bool Worlds::awaits_answers() const {
  return !suspended_ && std::ranges::any_of(links_->all(), [](const Link& link) {
    return link.world && (!link.attachment || !link.strays.empty());
  });
}

void Worlds::resend() {
  for (auto& link : links_->all()) {
    if (link.attachment) {
      std::vector<Order> recalls;
      recalls.reserve(link.strays.size());
      for (const auto& [ticket, entity] : link.strays) {
        recalls.emplace_back(RecallOrder{.ticket = ticket, .entity = entity});
      }
      send(link, std::move(recalls));
    } else if (link.world && !suspended_) {
      home_->self().send(link.world, link.request);
    }
  }
}

void Worlds::take_early(const Link& link, WorldReport& report) {
  for (auto& notice : report.notices) {
    const auto* removal = std::get_if<RemoveEntity>(&notice);
    const auto* update = std::get_if<UpdateEntity>(&notice);
    const auto ticket = ticket_in(notice);
    if ((removal == nullptr && update == nullptr) || !vet(notice)) {
      continue;
    }
    if (partition_of(link, ticket) == nullptr) {
      if (removal != nullptr && removal->ticket == Ticket{} &&
          link.incarnation == report.incarnation) {
        bosses_->note_gone(removal->entity);
      }
    } else if (removal != nullptr) {
      entities_->on(*removal, {});
    } else if (!suspended_) {
      entities_->on(*update, {});
    } else if (!entities_->index().tickets_of(update->entity).empty()) {
      merge(held_updates_.try_emplace(ticket, *update).first->second, *update);
    }
  }
}

bool Worlds::vet(Notice& notice) const {
  const auto complain = [&](const Problems& problems) {
    if (!problems.empty()) {
      home_->self().log().warn("in a world's report, " + to_error(problems).message);
    }
    return !problems.empty();
  };
  if (auto* removal = std::get_if<RemoveEntity>(&notice)) {
    removal->seconds_ago = complain(validate(*removal)) ? 0 : removal->seconds_ago;
  } else if (const auto* update = std::get_if<UpdateEntity>(&notice)) {
    return !complain(validate(*update));
  } else if (auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
    if (confirmed->adjusted && !in_range(*confirmed->adjusted)) {
      complain({{.path = "adjusted", .cause = "is out of range"}});
      confirmed->adjusted.reset();
    }
    if (confirmed->entity == EntityId{}) {
      complain({{.path = "entity", .cause = "is 0, which counts as declining"}});
      notice = SpawnDeclined{.ticket = confirmed->ticket};
    }
  }
  return true;
}

Partition* Worlds::partition_of(const Link& link, const Ticket& ticket) const {
  auto* partition = zones_->find(ticket.partition);
  return partition != nullptr && links_->of_zone(partition->place.zone) == &link ? partition
                                                                                 : nullptr;
}

void Worlds::disown(Link& link, const Notice& notice) {
  if (const auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
    recall_stray(link, confirmed->ticket, confirmed->entity);
  } else if (const auto* removal = std::get_if<RemoveEntity>(&notice)) {
    if (ticket_in(notice) == Ticket{}) {
      bosses_->note_gone(removal->entity);
    }
    home_->order(link.attachment->epoch,
                 RemovalAcknowledged{.ticket = ticket_in(notice), .entity = removal->entity});
  }
}

void Worlds::recall_stray(Link& link, const Ticket& ticket, EntityId entity) {
  if (link.strays.emplace(ticket, entity).second) {
    home_->order(link.attachment->epoch, RecallOrder{.ticket = ticket, .entity = entity});
  }
}

void Worlds::resolve(Link& link, const Ticket& ticket) {
  if (link.unresolved.erase(ticket) == 0 || !link.unresolved.empty()) {
    return;
  }
  std::vector<Order> orders;
  for (auto& [held_ticket, order] : std::exchange(link.held, {})) {
    if (partition_of(link, held_ticket) != nullptr) {
      orders.emplace_back(std::move(order));
    }
  }
  send(link, std::move(orders));
}

void Worlds::send(const Link& link, std::vector<Order> orders) const {
  if (!orders.empty()) {
    home_->self().send(link.world,
                       Orders{.epoch = link.attachment->epoch, .orders = std::move(orders)});
  }
}

}  // namespace populace
