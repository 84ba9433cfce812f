#pragma once

#include "src/rules/owners/blueprint.hpp"
#include "src/rules/owners/rule_index.hpp"
#include "src/rules/owners/slot_set.hpp"

namespace populace::rule {

/// A rule's index of the slots for which `Rule::is_indexed(slot)` holds.
template <class Rule>
struct SlotFilter final : RuleIndex {
  explicit SlotFilter(const Blueprint& /*blueprint*/) {}

  void put_slot(SlotIndex index, const Slot& slot) override {
    members.put(index, Rule::is_indexed(slot));
  }

  SlotSet members;
};

}  // namespace populace::rule
