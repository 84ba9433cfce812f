#pragma once

#include <optional>

#include "actors/registry/bosses.hpp"
#include "actors/registry/owners.hpp"
#include "src/rules/bookkeeping/entity_index.hpp"

namespace populace {

/// Who owns each entity, and the routing of what the world says about it to that owner.
class Entities {
 public:
  Entities(const Home& home, Zones& zones, Owners& owners, Bosses& bosses)
      : home_{&home}, zones_{&zones}, owners_{&owners}, bosses_{&bosses} {}

  Handled on(const TryGetSpawnerOf& command, const Request& request);
  Handled on(const RemoveEntity& command, const Request& request);
  Handled on(const UpdateEntity& command, const Request& request);
  Handled on(const ReleaseEntity& command, const Request& request);

  /// Notes a notice that has a ticket in the index. Its owner must then hear of it.
  void note(const Notice& notice);
  void note(const Claim& claim);
  /// Drops what a zone that has closed will never give its word on.
  void forget(PartitionId partition) { index_.forget(partition); }
  void recount(const std::set<PartitionId>& partitions, const std::vector<Claim>& alive);

  [[nodiscard]] const EntityIndex& index() const { return index_; }
  /// Nothing from the moment that its owner was removed or cancelled, or its instance closed.
  [[nodiscard]] std::optional<SpawnerId> owner_of(const Ticket& ticket) const;

 private:
  template <class Report>
  Handled route(Report report, const Request& request);

  const Home* home_;
  Zones* zones_;
  Owners* owners_;
  Bosses* bosses_;
  EntityIndex index_;
};

}  // namespace populace
