#include "actors/router/entity_router.hpp"

#include <utility>

namespace populace {

Handled EntityRouter::on(const RemoveEntity& command, const Request& request) {
  if (!command.ticket || command.ticket == Ticket{}) {
    note_unowned_removed(command.entity);
  }
  return look_up_and_send(command, request);
}

Handled EntityRouter::on(const UpdateEntity& command, const Request& request) {
  return look_up_and_send(command, request);
}

template <class Input>
Handled EntityRouter::send_to_owner(EntityId entity, Input input) {
  const auto tickets = index_.tickets_of(entity);
  auto* route = tickets.empty() ? nullptr : zones_->find(tickets.front().partition);
  if (route == nullptr || route->closing) {
    return false;
  }
  input.ticket = tickets.front();
  zones_->send(*route, std::move(input));
  return std::nullopt;
}

Handled EntityRouter::on(const ReleaseEntity& command, const Request& request) {
  return send_to_owner(command.entity, Release{.request = request});
}

Handled EntityRouter::on(const DespawnEntity& command, const Request& request) {
  return send_to_owner(command.entity, Despawn{.request = request, .defeated = command.defeated});
}

void EntityRouter::send(ZoneRoute& route, Notice&& notice) {
  note(notice);
  zones_->send_notice(route, std::move(notice), {});
}

void EntityRouter::send(ZoneRoute& route, std::vector<Notice>&& notices) {
  for (const auto& notice : notices) {
    note(notice);
  }
  zones_->send_notices(route, std::move(notices));
}

void EntityRouter::note(const Notice& notice) {
  if (const auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
    index_.note_confirmation(confirmed->entity, confirmed->ticket);
  } else if (const auto* removal = std::get_if<RemoveEntity>(&notice)) {
    index_.note_removal(removal->entity, *removal->ticket);
  }
}

template <class Report>
Handled EntityRouter::look_up_and_send(Report report, const Request& request) {
  const auto tickets =
      report.ticket ? EntityIndex::Tickets{*report.ticket} : index_.tickets_of(report.entity);
  bool sent = false;
  for (const auto& ticket : tickets) {
    if (auto* route = zones_->find(ticket.partition)) {
      report.ticket = ticket;
      // A node can be lost with the command. Then a repeat of it must still find the entity.
      if (!zones_->in_cluster() || !request) {
        note(Notice{report});
      }
      zones_->send_notice(*route, report, sent ? Request{} : request);
      sent = true;
    }
  }
  return sent ? std::nullopt : Handled{std::monostate{}};
}

}  // namespace populace
