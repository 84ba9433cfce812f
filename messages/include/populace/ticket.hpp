#pragma once

#include <boost/describe/class.hpp>
#include <compare>
#include <cstdint>

namespace populace {

/// One start of the service. It is random, so no state file or snapshot can bring one back.
enum class RunId : std::uint64_t {};

/// One activation of a zone or instance.
enum class PartitionId : std::uint64_t {};

/// One life of a spawner or set. A spawner that moves to another zone starts a new one.
enum class LifeId : std::uint64_t {};

enum class SlotIndex : std::uint32_t {};

/// Rises with every order of one life.
enum class Generation : std::uint64_t {};

/// Names one spawn for good. Games keep and return it; only a link of their own looks inside, to
/// compare the generations of tickets that are alike in all else.
struct Ticket {
  PartitionId partition{};
  LifeId life{};
  SlotIndex slot{};
  Generation generation{};
  RunId run{};  ///< last, so that the order of tickets does not depend on chance

  auto operator<=>(const Ticket&) const = default;
};
BOOST_DESCRIBE_STRUCT(Ticket, (), (partition, life, slot, generation, run))

}  // namespace populace
