#include "actors/router/report_reader.hpp"

#include <algorithm>

#include "actors/router/sanitize.hpp"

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

void ReportReader::read(ConnectedWorld& world, WorldReport& report) {
  sanitize(report.notices, self_.log());
  if (auto* route = only_route_of(world, report.notices)) {
    entities_->send(*route, std::move(report.notices));  // the usual case, with no allocation
    return;
  }
  for (auto& notice : report.notices) {
    const auto* removal = std::get_if<RemoveEntity>(&notice);
    const auto* update = std::get_if<UpdateEntity>(&notice);
    const auto ticket = ticket_in(notice);
    if (std::holds_alternative<RecallDone>(notice) && orders_->note_recalled(world, ticket)) {
      continue;
    }
    if (removal != nullptr && !removal->ticket) {
      entities_->on(*removal, {});
    } else if (update != nullptr && !update->ticket) {
      entities_->on(*update, {});
    } else if (auto* route = worlds_->route_of(world, ticket.partition)) {
      entities_->send(*route, std::move(notice));
    } else {
      answer_unroutable(world, notice, HoldScope::nothing);
    }
  }
}

ZoneRoute* ReportReader::only_route_of(const ConnectedWorld& world,
                                       const std::vector<Notice>& notices) const {
  if (notices.empty() || !world.reconciliation.strays().empty()) {
    return nullptr;
  }
  const auto partition = ticket_in(notices.front()).partition;
  const auto is_for_it = [&](const Notice& one) { return ticket_in(one).partition == partition; };
  return std::all_of(notices.begin() + 1, notices.end(), is_for_it)
             ? worlds_->route_of(world, partition)
             : nullptr;
}

void ReportReader::read_before_attach(const ConnectedWorld& world, WorldReport& report) {
  for (auto& notice : report.notices) {
    const auto* removal = std::get_if<RemoveEntity>(&notice);
    const auto* update = std::get_if<UpdateEntity>(&notice);
    const auto ticket = ticket_in(notice);
    if ((removal == nullptr && update == nullptr) || !sanitize(notice, self_.log())) {
      continue;
    }
    if (auto* route = worlds_->route_of(world, ticket.partition); route == nullptr) {
      // Only from this start of the game: an anchor may since have got an earlier start's id.
      if (removal != nullptr && removal->ticket == Ticket{} &&
          world.incarnation == report.incarnation) {
        entities_->note_unowned_removed(removal->entity);
      }
    } else if (!holding_) {
      entities_->send(*route, std::move(notice));
    } else if (removal != nullptr) {
      held_removals_.try_emplace(ticket, *removal, self_.now());
    } else if (!entities_->index().tickets_of(update->entity).empty()) {
      merge(held_updates_.try_emplace(ticket, *update).first->second, *update);
    }
  }
}

std::map<PartitionId, Inventory> ReportReader::read(ConnectedWorld& world, const Attach& attach) {
  std::map<PartitionId, Inventory> inventories;
  const auto inventory_for = [&](const Notice& notice) -> Inventory* {
    const auto partition = ticket_in(notice).partition;
    if (worlds_->route_of(world, partition) == nullptr) {
      answer_unroutable(world, notice, HoldScope::world);
      return nullptr;
    }
    entities_->note(notice);
    return &inventories[partition];
  };
  for (const auto& removal : attach.removals) {
    Notice notice = removal;
    if (auto* inventory = sanitize(notice, self_.log()) ? inventory_for(notice) : nullptr) {
      inventory->removals.push_back(std::get<RemoveEntity>(notice));
    }
  }
  for (const auto& live : attach.live) {
    if (Notice notice = live;
        sanitize(notice, self_.log()) && std::holds_alternative<SpawnConfirmed>(notice)) {
      if (auto* inventory = inventory_for(notice)) {
        inventory->live.push_back(std::get<SpawnConfirmed>(notice));
      }
    }
  }
  return inventories;
}

void ReportReader::hold(bool holding) {
  holding_ = holding;
  for (const auto& [ticket, update] : std::exchange(held_updates_, {})) {
    entities_->on(update, {});
  }
  for (auto& [ticket, held] : std::exchange(held_removals_, {})) {
    auto& [removal, since] = held;
    removal.seconds_ago += to_seconds(self_.now() - since);
    entities_->on(removal, {});
  }
}

void ReportReader::answer_unroutable(ConnectedWorld& world, const Notice& notice,
                                     HoldScope for_stray) {
  if (const auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
    orders_->recall_stray(world, confirmed->ticket, {confirmed->entity, for_stray});
  } else if (const auto* removal = std::get_if<RemoveEntity>(&notice)) {
    if (ticket_in(notice) == Ticket{}) {
      entities_->note_unowned_removed(removal->entity);
    }
    orders_->acknowledge(world, ticket_in(notice), removal->entity);
  }
}

}  // namespace populace
