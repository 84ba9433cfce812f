#include "src/rules/bookkeeping/entity_index.hpp"

#include <algorithm>

namespace populace {

void EntityIndex::note_confirmation(EntityId entity, const Ticket& ticket) {
  drop_candidate(entity, ticket);
  candidates_.emplace(entity, ticket);
}

void EntityIndex::note_removal(EntityId entity, const Ticket& ticket) {
  drop_candidate(entity, ticket);
  if (const auto found = owned_.find(entity);
      found != owned_.end() && found->second.ticket == ticket) {
    owned_.erase(found);
  }
}

void EntityIndex::note(const Claim& claim) {
  if (claim.standing != Standing::owned) {
    note_removal(claim.entity, claim.ticket);
  } else if (drop_candidate(claim.entity, claim.ticket)) {
    owned_.insert_or_assign(claim.entity, Owned{.ticket = claim.ticket, .owner = claim.owner});
  }
}

void EntityIndex::forget_candidates_in(PartitionId partition) {
  std::erase_if(candidates_,
                [&](const auto& entry) { return entry.second.partition == partition; });
}

void EntityIndex::recount(const std::set<PartitionId>& partitions,
                          const std::vector<Claim>& alive) {
  erase_if(owned_,
           [&](const auto& entry) { return partitions.contains(entry.second.ticket.partition); });
  for (const auto& claim : alive) {
    // If another zone has the id, the world has reused it, and this entity's removal is to come.
    owned_.try_emplace(claim.entity, Owned{.ticket = claim.ticket, .owner = claim.owner});
  }
}

const EntityIndex::Owned* EntityIndex::find(EntityId entity) const {
  const auto found = owned_.find(entity);
  return found == owned_.end() ? nullptr : &found->second;
}

EntityIndex::Tickets EntityIndex::tickets_of(EntityId entity) const {
  Tickets tickets;
  const auto* known = find(entity);
  if (known != nullptr) {
    tickets.push_back(known->ticket);
  }
  for (auto [candidate, end] = candidates_.equal_range(entity); candidate != end; ++candidate) {
    if (known == nullptr || candidate->second != known->ticket) {
      tickets.push_back(candidate->second);
    }
  }
  return tickets;
}

bool EntityIndex::drop_candidate(EntityId entity, const Ticket& ticket) {
  const auto [first, last] = candidates_.equal_range(entity);
  const auto found =
      std::find_if(first, last, [&](const auto& candidate) { return candidate.second == ticket; });
  if (found == last) {
    return false;
  }
  candidates_.erase(found);
  return true;
}

}  // namespace populace
