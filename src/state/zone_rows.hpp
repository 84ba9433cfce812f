#pragma once

// The rows of a zone's partition, beside its `FlagRow`s and `FlagRiseRow`s.

#include <boost/describe/class.hpp>
#include <cstdint>
#include <string>
#include <tuple>

#include "src/rules/owners/effects.hpp"
#include "src/rules/owners/progress.hpp"
#include "src/rules/owners/slot.hpp"

namespace populace {

/// A spawner or set. It has the id and name, so that it can be ended after its plan was removed.
struct LifeRow {
  LifeId life{};
  SpawnerId owner{};
  std::string name{};
  Progress progress{};

  [[nodiscard]] auto key() const { return std::tie(life); }
};
BOOST_DESCRIBE_STRUCT(LifeRow, (), (life, owner, name, progress))

/// A blank slot has no row.
struct SlotRow {
  LifeId life{};
  SlotIndex index{};
  Slot slot{};

  [[nodiscard]] auto key() const { return std::tie(life, index); }
};
BOOST_DESCRIBE_STRUCT(SlotRow, (), (life, index, slot))

/// How an encounter's last wave has ended. It is committed with the end of that wave's set.
struct WaveEndRow {
  LifeId encounter{};
  WaveEnd end{};

  [[nodiscard]] auto key() const { return std::tie(encounter); }
};
BOOST_DESCRIBE_STRUCT(WaveEndRow, (), (encounter, end))

/// It is committed with its cause, and kept until the home partition has committed its effect.
struct DispatchRow {
  std::uint64_t number = 0;
  Dispatch dispatch{};

  [[nodiscard]] auto key() const { return std::tie(number); }
  bool operator==(const DispatchRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(DispatchRow, (), (number, dispatch))

}  // namespace populace
