#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/world_protocol.hpp>
#include <vector>

#include "src/rules/game_time.hpp"
#include "src/rules/name_set.hpp"
#include "src/rules/owners/slot.hpp"

namespace populace {

/// A spawner's conditions, as last evaluated. A new rule has a `State` instead of a field here.
struct ConditionState {
  bool open = false;
  bool near = false;  ///< `proximity` holds; stored, because load and unload distances differ
  bool loaded = false;
  bool reported_spent = false;  ///< of a garrison's group, to the home partition
  std::optional<GameTime> window_checked_at{};
  std::optional<Time> unloaded_at{};  ///< while it has entities to forget
  NameSet audience{};                 ///< as it was last announced

  bool operator==(const ConditionState&) const = default;
};
BOOST_DESCRIBE_STRUCT(ConditionState, (),
                      (open, near, loaded, reported_spent, window_checked_at, unloaded_at,
                       audience))

/// How far a set has come.
struct Pace {
  std::int64_t ordered = 0;  ///< spawns made or on their way
  std::int64_t defeated = 0;
  std::optional<Time> origin{};  ///< beat N falls N intervals after it, so that nothing drifts
  std::int64_t beat = 0;         ///< the next one

  bool operator==(const Pace&) const = default;
};
BOOST_DESCRIBE_STRUCT(Pace, (), (ordered, defeated, origin, beat))

/// All that is stored of an owner beside its slots.
struct Progress {
  std::uint64_t random = 0;
  Generation generation{};                   ///< of its last order
  std::optional<Incarnation> incarnation{};  ///< of the world that holds its entities
  std::optional<Dismissal> ending{};         ///< it only waits for its entities to leave this way
  ConditionState conditions{};
  Pace pace{};
  RuleStates rule_states{};

  bool operator==(const Progress&) const = default;
};
BOOST_DESCRIBE_STRUCT(Progress, (),
                      (random, generation, incarnation, ending, conditions, pace, rule_states))

/// An owner as it was committed. A new one has only its random stream.
struct StoredOwner {
  Progress progress{};
  std::vector<NumberedSlot> slots{};
};

}  // namespace populace
