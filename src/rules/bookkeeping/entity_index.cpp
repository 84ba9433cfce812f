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
      found != owned_.end() && ticket_of(found->second) == ticket) {
    owned_.erase(found);
  }
}

void EntityIndex::note(const IndexUpdate& update) {
  if (update.ownership != Ownership::owned) {
    note_removal(update.entity, update.ticket);
  } else if (drop_candidate(update.entity, update.ticket)) {
    owned_.insert_or_assign(update.entity, shorten(update.ticket));
  }
}

void EntityIndex::forget(PartitionId partition) {
  for (auto source = source_numbers_.lower_bound({partition, RunId{}});
       source != source_numbers_.end() && source->first.first == partition;
       source = source_numbers_.erase(source)) {
    free_sources_.push_back(source->second);
  }
  std::erase_if(candidates_,
                [&](const auto& entry) { return entry.second.partition == partition; });
}

void EntityIndex::recount(const std::set<PartitionId>& partitions,
                          const std::vector<IndexUpdate>& alive) {
  erase_if(owned_, [&](const auto& entry) {
    return partitions.contains(sources_[entry.second.source].first);
  });
  for (const auto& update : alive) {
    // If another zone has the id, the world has reused it, and this entity's removal is to come.
    owned_.try_emplace(update.entity, shorten(update.ticket));
  }
}

std::optional<Ticket> EntityIndex::find(EntityId entity) const {
  const auto found = owned_.find(entity);
  return found == owned_.end() ? std::nullopt : std::optional{ticket_of(found->second)};
}

EntityIndex::Tickets EntityIndex::tickets_of(EntityId entity) const {
  Tickets tickets;
  const auto known = find(entity);
  if (known) {
    tickets.push_back(*known);
  }
  for (auto [candidate, end] = candidates_.equal_range(entity); candidate != end; ++candidate) {
    if (candidate->second != known) {
      tickets.push_back(candidate->second);
    }
  }
  return tickets;
}

Ticket EntityIndex::ticket_of(const Owned& owned) const {
  const auto [partition, run] = sources_[owned.source];
  return {partition, owned.life, owned.slot, owned.generation, run};
}

EntityIndex::Owned EntityIndex::shorten(const Ticket& ticket) {
  const auto [source, is_new] = source_numbers_.try_emplace({ticket.partition, ticket.run});
  if (is_new) {
    if (free_sources_.empty()) {
      free_sources_.push_back(static_cast<std::uint32_t>(sources_.size()));
      sources_.emplace_back();
    }
    source->second = free_sources_.back();
    free_sources_.pop_back();
    sources_[source->second] = source->first;
  }
  return {ticket.life, ticket.generation, ticket.slot, source->second};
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
