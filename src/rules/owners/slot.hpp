#pragma once

#include <algorithm>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <populace/events.hpp>
#include <populace/geometry.hpp>
#include <populace/payload.hpp>
#include <populace/ticket.hpp>
#include <populace/time.hpp>
#include <string>

#include "src/rules/game_time.hpp"
#include "src/rules/owners/rule_states.hpp"

namespace populace {

/// A slot's state in the protocol with the world.
enum class Stage : std::uint8_t {
  vacant,
  ordered,  ///< a spawn order is unanswered
  alive,
  recalled,  ///< a recall is unanswered
};
BOOST_DESCRIBE_ENUM(Stage, vacant, ordered, alive, recalled)

inline bool awaits_answer(Stage stage) {
  return stage == Stage::ordered || stage == Stage::recalled;
}

/// A wait that no deadline ends.
enum class Hold : std::uint8_t { none, until_opening, spent, until_refill };
BOOST_DESCRIBE_ENUM(Hold, none, until_opening, spent, until_refill)

/// What an empty slot waits for. It may spawn once all of it is over.
struct Wait {
  std::optional<Time> due{};  ///< the end of its delay
  std::optional<GameTime> game_due{};
  Hold hold = Hold::none;
  std::optional<Time> not_before{};  ///< however short the delay is made

  bool operator==(const Wait&) const = default;
};

/// What is stored of an entity, which is enough to restore it.
struct Body {
  std::string kind{};
  Pose pose{};
  Payload state{};
  std::optional<std::uint32_t> point{};  ///< the one of the definition's `points` that it holds
  bool restored = false;

  bool operator==(const Body&) const = default;
};
BOOST_DESCRIBE_STRUCT(Body, (), (kind, pose, state, point, restored))

/// How an entity is to leave its slot.
struct Dismissal {
  std::optional<DespawnReason> despawn{};  ///< else it is released, and stays in the world
  bool remember = false;

  bool operator==(const Dismissal&) const = default;
};
BOOST_DESCRIBE_STRUCT(Dismissal, (), (despawn, remember))

/// Room for one entity.
struct Slot {
  Stage stage = Stage::vacant;
  Hold hold = Hold::none;
  bool retired = false;    ///< beyond the count; it only waits for its entity to leave
  bool won_roll = false;   ///< it has passed the roll of chance for its next spawn
  bool announced = false;  ///< `Spawned` was raised for its entity
  std::optional<Dismissal> dismissal{};
  RunId run{};
  Generation generation{};
  EntityId entity{};
  std::optional<Time> due{};
  std::optional<GameTime> game_due{};
  std::optional<Body> body{};
  RuleStates rule_states{};
  std::optional<Time> not_before{};

  void begin(const Wait& wait) {
    due = wait.due;
    game_due = wait.game_due;
    hold = wait.hold;
    not_before = wait.not_before;
  }
  /// When the part of its wait that is in real time ends.
  [[nodiscard]] std::optional<Time> timer() const { return std::max(due, not_before); }

  /// It has an entity that is in the world, on its way there, or will come back.
  [[nodiscard]] bool populated() const { return body && (!dismissal || dismissal->remember); }
  [[nodiscard]] bool waiting() const {
    return due || not_before || game_due || (hold != Hold::none && hold != Hold::spent);
  }
  [[nodiscard]] bool remembers() const { return stage == Stage::vacant && body; }
  [[nodiscard]] bool ready() const {
    return stage == Stage::vacant && !retired && !body && !waiting() && hold == Hold::none;
  }
  /// There is nothing about it to store.
  [[nodiscard]] bool blank() const {
    return retired ? stage == Stage::vacant : ready() && !won_roll && rule_states.empty();
  }

  bool operator==(const Slot&) const = default;
};
BOOST_DESCRIBE_STRUCT(Slot, (),
                      (stage, hold, retired, won_roll, announced, dismissal, run, generation,
                       entity, due, game_due, body, rule_states, not_before))

struct NumberedSlot {
  SlotIndex index{};
  Slot slot{};

  bool operator==(const NumberedSlot&) const = default;
};
BOOST_DESCRIBE_STRUCT(NumberedSlot, (), (index, slot))

}  // namespace populace
