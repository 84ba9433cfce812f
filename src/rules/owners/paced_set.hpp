#pragma once

#include <cstdint>
#include <optional>

#include "src/rules/owners/owner.hpp"

namespace populace {

/// Spawns `total` entities, one per interval (a beat) or all at once, and clears when the last is
/// gone.
class PacedSet : public Owner {
 public:
  using Owner::Owner;

 private:
  void fill() override;
  std::optional<Time> next_deadline() override;
  [[nodiscard]] std::int64_t backlog() const override;
  void on_attached() override;
  void on_declined(SlotIndex index) override;
  void on_removed(SlotIndex index, bool defeated, Time when) override;
  void on_released(SlotIndex /*index*/) override {}

  [[nodiscard]] bool paced() const;
  [[nodiscard]] std::int64_t to_come() const;
  [[nodiscard]] double interval_in_milliseconds() const;
  [[nodiscard]] Time time_of_beat(std::int64_t beat) const;
  void spawn_on_beats();
  void spawn_a_round();
  bool try_spawn();
  /// After a refusal, nothing is tried for at least a tick.
  void back_off();
};

}  // namespace populace
