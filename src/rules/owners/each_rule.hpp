#pragma once

// The templates of `RuledOwner`, for the files that call rules' hooks.

#include "src/rules/owners/ruled_owner.hpp"
#include "src/rules/spawning/rule_list.hpp"

namespace populace {

template <class Visit>
void RuledOwner::each_rule(Visit visit) const {
  rule::for_each(rules_, visit);
}

template <class OnRule>
ActiveBlocks RuledOwner::blocks_at(Time time, OnRule on_rule) const {
  ActiveBlocks blocks;
  each_rule([&]<rule::Blocks Rule>(Rule) {
    if (const auto block = Rule::block({*this, time})) {
      blocks.add(Rule::block_kind, *block);
      on_rule(Rule{});
    }
  });
  each_rule([&]<rule::AdjustsBlocks Rule>(Rule) { Rule::adjust_blocks(blocks); });
  return blocks;
}

}  // namespace populace
