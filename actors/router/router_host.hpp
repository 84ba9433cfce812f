#pragma once

#include <cstdint>

#include "actors/protocol/hub.hpp"

namespace populace {

struct ConnectedWorld;

/// All that a router needs of the home partition. A respawn on one node calls none of it.
class RouterHost {
 public:
  virtual ~RouterHost() = default;

  /// Above every epoch that was handed out or noted.
  virtual Epoch next_epoch() = 0;
  virtual void note_epoch(Epoch used) = 0;

  /// A world is about to count as attached, so what it lists may add and end things first.
  virtual void before_attach(const ConnectedWorld& world, const Attach& attach) = 0;
  /// How many entities a place holds when it is full.
  [[nodiscard]] virtual std::int64_t slots_in(const InstanceRef& place) const = 0;
  /// An entity was removed that no owner may have, such as an anchor.
  virtual void note_removed(EntityId entity) = 0;

  /// It comes back in the home partition's next `Outputs`.
  virtual void order_after_commit(Epoch epoch, Order order) = 0;
  /// The request was sent to this partition, which is to answer it.
  virtual void expect_answer(const Request& request, PartitionId from) = 0;
  virtual void send_to_hub(HubInput input) = 0;
};

}  // namespace populace
