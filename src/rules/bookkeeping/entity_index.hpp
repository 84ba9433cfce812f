#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <optional>
#include <populace/ids.hpp>
#include <populace/ticket.hpp>
#include <set>
#include <unordered_map>
#include <vector>

#include "src/rules/owners/effects.hpp"

namespace populace {

/// Maps an entity to its ticket, and so to its owner.
///
/// A confirmation is only a candidate until its owner's `IndexUpdate` accepts it: it may be a late
/// copy, from before the id was reused. A removal without a ticket goes to the candidates as well,
/// so it may follow its confirmation back to back.
class EntityIndex {
 public:
  using Tickets = boost::container::small_vector<Ticket, 2>;

  void note_confirmation(EntityId entity, const Ticket& ticket);
  void note_removal(EntityId entity, const Ticket& ticket);
  void note(const IndexUpdate& update);
  /// For a partition that has closed, and so owns nothing.
  void forget(PartitionId partition);
  /// Replaces what is owned in `partitions` with what their rows hold.
  void recount(const std::set<PartitionId>& partitions, const std::vector<IndexUpdate>& alive);

  [[nodiscard]] std::optional<Ticket> find(EntityId entity) const;
  /// Every ticket under which the entity may be alive.
  [[nodiscard]] Tickets tickets_of(EntityId entity) const;
  /// Calls `visit` with each owned entity and its ticket, in no order.
  void for_each(const auto& visit) const {
    for (const auto& [entity, owned] : owned_) {
      visit(entity, ticket_of(owned));
    }
  }

 private:
  /// A ticket whose partition and run are replaced by an index in `sources_`.
  struct Owned {
    LifeId life{};
    Generation generation{};
    SlotIndex slot{};
    std::uint32_t source = 0;
  };
  using Source = std::pair<PartitionId, RunId>;

  [[nodiscard]] Ticket ticket_of(const Owned& owned) const;
  Owned shorten(const Ticket& ticket);
  bool drop_candidate(EntityId entity, const Ticket& ticket);

  boost::unordered_flat_map<EntityId, Owned> owned_;
  std::vector<Source> sources_;
  std::map<Source, std::uint32_t> source_numbers_;
  std::vector<std::uint32_t> free_sources_;
  std::unordered_multimap<EntityId, Ticket> candidates_;
};

}  // namespace populace
