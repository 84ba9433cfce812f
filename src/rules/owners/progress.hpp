#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/world_protocol.hpp>
#include <string>
#include <vector>

#include "src/rules/game_time.hpp"
#include "src/rules/owners/slot.hpp"

namespace populace {

/// What a spawner last made of its conditions.
struct Posture {
  bool open = false;
  bool near = false;  ///< `proximity` holds; the margin between load and unload makes it state
  bool loaded = false;
  bool spent = false;                   ///< as last told to the home partition
  std::optional<GameTime> judged_at{};  ///< its window's edges up to here are dealt with
  std::optional<Time> unloaded_at{};    ///< while it has entities to forget
  std::vector<std::string> audience{};
  bool defeated_all = false;  ///< a defeat left it with no entity, but with spawns still to make

  bool operator==(const Posture&) const = default;
};
BOOST_DESCRIBE_STRUCT(Posture, (),
                      (open, near, loaded, spent, judged_at, unloaded_at, audience, defeated_all))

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
  std::optional<Fate> ending{};              ///< it only waits for its entities to meet this
  Posture posture{};
  Pace pace{};

  bool operator==(const Progress&) const = default;
};
BOOST_DESCRIBE_STRUCT(Progress, (), (random, generation, incarnation, ending, posture, pace))

/// An owner as it was committed. A new one has only its random stream.
struct OwnerMemory {
  Progress progress{};
  std::vector<NumberedSlot> slots{};
};

}  // namespace populace
