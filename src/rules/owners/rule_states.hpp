#pragma once

#include <algorithm>
#include <boost/describe/class.hpp>
#include <cstdint>
#include <string>
#include <vector>

namespace populace {

/// Says which rule a state is stored for. A tag is never given to another rule.
enum class RuleTag : std::uint8_t {};

struct RuleState {
  RuleTag tag{};
  std::string packed{};

  bool operator==(const RuleState&) const = default;
};
BOOST_DESCRIBE_STRUCT(RuleState, (), (tag, packed))

/// The states of a spawner or a slot that are not at their default.
using RuleStates = std::vector<RuleState>;

inline bool has_state(const RuleStates& states, RuleTag tag) {
  return std::ranges::find(states, tag, &RuleState::tag) != states.end();
}

inline void erase_state(RuleStates& states, RuleTag tag) {
  std::erase_if(states, [&](const RuleState& state) { return state.tag == tag; });
}

}  // namespace populace
