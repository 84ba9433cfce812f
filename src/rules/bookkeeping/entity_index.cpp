#include "src/rules/bookkeeping/entity_index.hpp"

#include <algorithm>
#include <utility>

namespace populace {
namespace {

constexpr std::size_t most_spare_nodes = 1024;

std::uint32_t low_half(auto id) { return static_cast<std::uint32_t>(number(id)); }
std::uint32_t high_half(auto id) { return static_cast<std::uint32_t>(number(id) >> 32U); }
std::uint64_t join_halves(std::uint64_t high, std::uint32_t low) { return (high << 32U) | low; }

}  // namespace

void EntityIndex::note_confirmation(EntityId entity, const Ticket& ticket) {
  drop_candidate(entity, ticket);
  if (spare_nodes_.empty()) {
    candidates_.emplace(entity, ticket);
    return;
  }
  auto& node = spare_nodes_.back();
  node.key() = entity;
  node.mapped() = ticket;
  candidates_.insert(std::move(node));
  spare_nodes_.pop_back();
}

void EntityIndex::note_removal(EntityId entity, const Ticket& ticket) {
  drop_candidate(entity, ticket);
  owned_.erase_if(entity, [&](const Owned& owned) { return ticket_of(owned) == ticket; });
}

void EntityIndex::note(const IndexUpdate& update) {
  if (update.ownership != Ownership::owned) {
    note_removal(update.entity, update.ticket);
  } else if (drop_candidate(update.entity, update.ticket)) {
    owned_.at(owned_.try_emplace(update.entity).first) = shorten(update.ticket);
  }
}

void EntityIndex::forget(PartitionId partition) {
  for (auto source = source_numbers_.lower_bound({.partition = partition});
       source != source_numbers_.end() && source->first.partition == partition;
       source = source_numbers_.erase(source)) {
    free_sources_.push_back(source->second);
  }
  std::erase_if(candidates_,
                [&](const auto& entry) { return entry.second.partition == partition; });
}

void EntityIndex::recount(const std::set<PartitionId>& partitions,
                          const std::vector<IndexUpdate>& alive) {
  owned_.erase_if(
      [&](const Owned& owned) { return partitions.contains(sources_[owned.source].partition); });
  for (const auto& update : alive) {
    // If another zone has the id, the world has reused it, and this entity's removal is to come.
    if (const auto [entry, is_new] = owned_.try_emplace(update.entity); is_new) {
      owned_.at(entry) = shorten(update.ticket);
    }
  }
}

std::optional<Ticket> EntityIndex::find(EntityId entity) const {
  const auto found = owned_.find(entity);
  return found ? std::optional{ticket_of(owned_.at(*found))} : std::nullopt;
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
  const auto& source = sources_[owned.source];
  return {.partition = source.partition,
          .life = LifeId{join_halves(source.life_high, owned.life_low)},
          .slot = owned.slot,
          .generation = Generation{join_halves(source.generation_high, owned.generation_low)},
          .run = source.run};
}

EntityIndex::Owned EntityIndex::shorten(const Ticket& ticket) {
  const auto [source, is_new] = source_numbers_.try_emplace(
      {ticket.partition, ticket.run, high_half(ticket.life), high_half(ticket.generation)});
  if (is_new) {
    if (free_sources_.empty()) {
      free_sources_.push_back(static_cast<std::uint32_t>(sources_.size()));
      sources_.emplace_back();
    }
    source->second = free_sources_.back();
    free_sources_.pop_back();
    sources_[source->second] = source->first;
  }
  return {low_half(ticket.life), low_half(ticket.generation), ticket.slot, source->second};
}

bool EntityIndex::drop_candidate(EntityId entity, const Ticket& ticket) {
  if (candidates_.empty()) {
    return false;
  }
  const auto [first, last] = candidates_.equal_range(entity);
  const auto found =
      std::find_if(first, last, [&](const auto& candidate) { return candidate.second == ticket; });
  if (found == last) {
    return false;
  }
  if (auto node = candidates_.extract(found); spare_nodes_.size() < most_spare_nodes) {
    spare_nodes_.push_back(std::move(node));
  }
  return true;
}

}  // namespace populace
