#pragma once

#include <populace/ticket.hpp>

#include "src/rules/owners/slot.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

/// What a rule derives from an owner's slots and players, so that no step has to look at them all.
/// It is never stored: a start or an update builds it anew.
class RuleIndex {
 public:
  virtual ~RuleIndex() = default;

  /// Called with every slot at first, and then after each change to one.
  virtual void put_slot(SlotIndex index, const Slot& slot) = 0;
  /// Likewise for the players that the owner watches.
  virtual void put_player(const PlayerMoved& /*moved*/) {}
};

}  // namespace populace
