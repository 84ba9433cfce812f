#pragma once

#include <cstdint>
#include <optional>

#include "src/rules/owners/ruled_owner.hpp"

namespace populace {

/// Spawns `total` entities, one per interval (a beat) or all at once, and clears when the last is
/// gone.
class PacedSet : public RuledOwner {
 public:
  PacedSet(OwnerSetup setup, StoredOwner stored, std::optional<Attachment> attachment,
           Surroundings surroundings = {});

 private:
  void fill() override;
  std::optional<Time> next_deadline() override;
  [[nodiscard]] std::int64_t backlog() const override;
  void on_attached() override;
  void on_vacated(const Vacancy& vacancy) override;

  [[nodiscard]] bool paced() const;
  [[nodiscard]] std::int64_t to_come() const;
  [[nodiscard]] double interval_in_milliseconds() const;
  [[nodiscard]] Time time_of_beat(std::int64_t beat) const;
  [[nodiscard]] bool may_spawn() const;
  /// Intervals in which it could not spawn are skipped, not made up for in a burst.
  void skip_beats_before(Time time);
  void spawn_on_beats();
  void spawn_a_round();
  bool try_spawn();
  /// After a refusal, nothing is tried for at least a tick.
  void back_off();
};

}  // namespace populace
