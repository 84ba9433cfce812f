#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/commands/bosses.hpp>
#include <populace/definitions.hpp>
#include <populace/ids.hpp>

namespace populace {

/// All that must be stored of a boss beside its definition.
struct BossProgress {
  BossState state = BossState::counting;
  std::int64_t days_to_spawn = 0;
  std::int64_t power = 1;
  std::uint32_t lair = 0;  ///< the index of the one whose turn it is

  bool operator==(const BossProgress&) const = default;
};
BOOST_DESCRIBE_STRUCT(BossProgress, (), (state, days_to_spawn, power, lair))

/// What the owner of a `BossCycle` must do now, in the lair whose turn it is.
enum class BossAction : std::uint8_t { nothing, spawn, announce_buried };

/// A boss's countdown, lairs and power. `anchor_present` is always about the current lair's anchor,
/// and is ignored for a lair without one.
class BossCycle {
 public:
  /// A new boss. Call `start` next.
  explicit BossCycle(BossDefinition definition);
  /// A stored boss. A countdown above `respawn_days` is cut to it, and power to `max_power`.
  BossCycle(BossDefinition definition, BossProgress progress);

  /// Makes the attempt of a boss whose `first_days` is 0.
  [[nodiscard]] BossAction start(bool anchor_present);
  [[nodiscard]] BossAction turn_days(std::int64_t turns, bool anchor_present);
  /// `spawn`, or `nothing` if the boss cannot be released.
  [[nodiscard]] BossAction release(bool anchor_present);

  /// The game removed the current lair's anchor.
  void lose_anchor();
  /// The boss's entity is gone. True if that was a defeat to announce.
  bool remove_entity(bool defeated);
  /// Answers the new power.
  std::int64_t raise_power();

  /// The turn stays with the lair of the same name, else goes to the first. An active boss stays
  /// active; a buried one becomes due unless its lair still has the same zone and anchor.
  void redefine(BossDefinition definition);

  [[nodiscard]] const BossDefinition& definition() const { return definition_; }
  [[nodiscard]] const BossProgress& progress() const { return progress_; }
  [[nodiscard]] const Lair& lair() const { return definition_.lairs[progress_.lair]; }
  [[nodiscard]] BossStatus status(std::optional<EntityId> entity, bool anchor_present) const;

 private:
  [[nodiscard]] bool can_release(bool anchor_present) const;
  void enter(BossState state);
  void keep_within_bounds();

  BossDefinition definition_;
  BossProgress progress_;
};

}  // namespace populace
