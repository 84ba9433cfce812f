#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <populace/error.hpp>
#include <populace/world_protocol.hpp>
#include <vector>

#include "src/http/byte_budget.hpp"

namespace populace {

/// Some of the lists of an attach, with all its other fields.
struct AttachPart {
  Attach attach{};
  std::int64_t part = 1;  ///< from 1 to `parts`
  std::int64_t parts = 1;
};

/// The memory for all unfinished attaches, which is enough to list every entity that may exist.
std::size_t attach_budget_bytes(std::int64_t max_entities);

/// Holds the parts of one world's attach until the last has come.
class AttachParts {
 public:
  using Clock = std::chrono::steady_clock;

  explicit AttachParts(ByteBudget& budget) : budget_{&budget} {}

  /// Answers the whole attach at its last part. A first part starts anew, and so does an error.
  Expected<std::optional<Attach>> add(AttachPart next, Clock::time_point now);
  /// Forgets an attach that has had no part since `time`.
  void expire(Clock::time_point time);
  void clear();

 private:
  struct Held {
    AttachPart posted{};
    Clock::time_point arrived{};
  };

  [[nodiscard]] bool is_continued_by(const AttachPart& next) const;
  Attach join();

  ByteBudget* budget_;
  std::optional<ByteBudget::Share> memory_;
  std::vector<Held> held_;
};

}  // namespace populace
