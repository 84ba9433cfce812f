#pragma once

#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <populace/ids.hpp>
#include <populace/ticket.hpp>
#include <set>
#include <unordered_map>
#include <vector>

#include "src/rules/bookkeeping/dense_map.hpp"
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
    owned_.for_each([&](EntityId entity, const Owned& owned) { visit(entity, ticket_of(owned)); });
  }

 private:
  /// What many tickets have in common.
  struct Source {
    PartitionId partition{};
    RunId run{};
    std::uint32_t life_high = 0;
    std::uint32_t generation_high = 0;

    auto operator<=>(const Source&) const = default;
  };
  /// The rest of a ticket, and an index in `sources_`.
  struct Owned {
    std::uint32_t life_low = 0;
    std::uint32_t generation_low = 0;
    SlotIndex slot{};
    std::uint32_t source = 0;
  };
  using Candidates = std::unordered_multimap<EntityId, Ticket>;

  [[nodiscard]] Ticket ticket_of(const Owned& owned) const;
  Owned shorten(const Ticket& ticket);
  bool drop_candidate(EntityId entity, const Ticket& ticket);

  DenseMap<EntityId, Owned> owned_;
  std::vector<Source> sources_;
  std::map<Source, std::uint32_t> source_numbers_;
  std::vector<std::uint32_t> free_sources_;
  Candidates candidates_;
  std::vector<Candidates::node_type> spare_nodes_;  ///< so that a confirmation allocates nothing
};

}  // namespace populace
