#pragma once

#include <cstdint>
#include <populace/ticket.hpp>
#include <populace/time.hpp>

#include "src/rules/owners/slot.hpp"

namespace populace {

/// Why a slot has no entity, and is about to wait.
struct Vacancy {
  enum class Cause : std::uint8_t { defeat, other_removal, release, lost_roll, refusal };

  SlotIndex slot{};
  Cause cause{};
  Time since{};
  const Body* body = nullptr;  ///< the entity that it had, or that the world has declined

  static Cause removal(bool defeated) { return defeated ? Cause::defeat : Cause::other_removal; }

  /// Whether `respawn` decides the wait, as it does after a defeat.
  [[nodiscard]] bool like_defeat() const {
    return cause != Cause::other_removal && cause != Cause::refusal;
  }
  [[nodiscard]] bool had_entity() const {
    return cause != Cause::lost_roll && cause != Cause::refusal;
  }
};

}  // namespace populace
