#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <populace/ids.hpp>
#include <populace/ticket.hpp>
#include <set>
#include <unordered_map>
#include <vector>

#include "src/rules/owners/effects.hpp"

namespace populace {

/// Leads from an entity to its ticket and owner.
///
/// A confirmation is only a candidate until its owner claims the entity: it may be a late copy,
/// from before the id was reused. A removal without a ticket goes to the candidates as well, so
/// it may follow its confirmation back to back.
class EntityIndex {
 public:
  struct Owned {
    Ticket ticket{};
    SpawnerId owner{};
  };
  using Tickets = boost::container::small_vector<Ticket, 2>;

  void note_confirmation(EntityId entity, const Ticket& ticket);
  void note_removal(EntityId entity, const Ticket& ticket);
  void note(const Claim& claim);
  void forget_candidates_in(PartitionId partition);
  /// Replaces what is owned in `partitions` with what their rows hold.
  void recount(const std::set<PartitionId>& partitions, const std::vector<Claim>& alive);

  [[nodiscard]] const Owned* find(EntityId entity) const;
  /// Every ticket under which the entity may be alive.
  [[nodiscard]] Tickets tickets_of(EntityId entity) const;
  [[nodiscard]] const auto& owned() const { return owned_; }

 private:
  bool drop_candidate(EntityId entity, const Ticket& ticket);

  boost::unordered_flat_map<EntityId, Owned> owned_;
  std::unordered_multimap<EntityId, Ticket> candidates_;
};

}  // namespace populace
