#include "actors/registry/entities.hpp"

namespace populace {

Handled Entities::on(const TryGetSpawnerOf& command, const Request& /*request*/) {
  const auto ticket = index_.find(command.entity);
  return Outcome{ticket ? owner_of(*ticket) : std::nullopt};
}

Handled Entities::on(const RemoveEntity& command, const Request& request) {
  if (!command.ticket || command.ticket == Ticket{}) {
    bosses_->note_gone(command.entity);
  }
  return route(command, request);
}

Handled Entities::on(const UpdateEntity& command, const Request& request) {
  return route(command, request);
}

Handled Entities::on(const ReleaseEntity& command, const Request& request) {
  const auto tickets = index_.tickets_of(command.entity);
  auto* partition = tickets.empty() ? nullptr : zones_->find(tickets.front().partition);
  if (partition == nullptr || partition->closing) {
    return false;
  }
  zones_->send(*partition, Release{.request = request, .ticket = tickets.front()});
  return std::nullopt;
}

void Entities::note(const Notice& notice) {
  if (const auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
    index_.note_confirmation(confirmed->entity, confirmed->ticket);
  } else if (const auto* removal = std::get_if<RemoveEntity>(&notice)) {
    index_.note_removal(removal->entity, *removal->ticket);
  }
}

void Entities::note(const Claim& claim) {
  index_.note(claim);
  bosses_->note(claim);
}

void Entities::recount(const std::set<PartitionId>& partitions, const std::vector<Claim>& alive) {
  index_.recount(partitions, alive);
  for (const auto& claim : alive) {
    bosses_->note(claim);
  }
}

std::optional<SpawnerId> Entities::owner_of(const Ticket& ticket) const {
  const auto* owner = owners_->directory().find_life(ticket.life);
  const auto* partition = zones_->find(ticket.partition);
  const bool owns =
      owner != nullptr && !owner->cancelled && partition != nullptr && !partition->closing;
  return owns ? std::optional{owner->id} : std::nullopt;
}

template <class Report>
Handled Entities::route(Report report, const Request& request) {
  const auto tickets =
      report.ticket ? EntityIndex::Tickets{*report.ticket} : index_.tickets_of(report.entity);
  bool entrusted = false;
  for (const auto& ticket : tickets) {
    if (auto* partition = zones_->find(ticket.partition)) {
      report.ticket = ticket;
      // A node can be lost with the command. Then a repeat of it must still find the entity.
      if (!home_->in_cluster() || !request) {
        note(Notice{report});
      }
      zones_->send_notice(*partition, report, entrusted ? Request{} : request);
      entrusted = true;
    }
  }
  return entrusted ? std::nullopt : Handled{std::monostate{}};
}

}  // namespace populace
