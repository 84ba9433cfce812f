#pragma once

#include <boost/describe/class.hpp>
#include <compare>
#include <cstdint>

namespace populace {

/// One start of the service. It is random, so no state file or snapshot can bring one back.
enum class RunId : std::uint64_t {};

/// One activation of a zone or instance.
enum class PartitionId : std::uint64_t {};

/// One life of a spawner or set in a partition. A spawner that moves away and back has two.
enum class LifeId : std::uint64_t {};

enum class SlotIndex : std::uint32_t {};

/// Rises with every order of one life.
enum class Generation : std::uint64_t {};

/// Names one spawn for good. Games keep and return it without looking inside.
struct Ticket {
  RunId run{};
  PartitionId partition{};
  LifeId life{};
  SlotIndex slot{};
  Generation generation{};

  auto operator<=>(const Ticket&) const = default;
};
BOOST_DESCRIBE_STRUCT(Ticket, (), (run, partition, life, slot, generation))

}  // namespace populace
