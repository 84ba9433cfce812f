#pragma once

#include <cstddef>
#include <memory>
#include <populace/instruments.hpp>

#include "actors/runtime/log.hpp"
#include "actors/runtime/timekeeper.hpp"
#include "src/rules/owners/run_settings.hpp"

namespace populace {

/// The orders that a world may leave unanswered before it is sent no more.
inline constexpr std::size_t default_order_window = 16'384;

/// What every actor is given.
struct Environment {
  std::shared_ptr<const RunSettings> settings{};
  std::shared_ptr<Timekeeper> time{};
  Log log = Log{};
  Instruments instruments{};
  bool keeps_rows = true;  ///< else no actor can be restarted, and one that fails ends the service
  std::size_t order_window = default_order_window;  ///< 0 is any number

  [[nodiscard]] Time now() const { return time->now(); }
};

using EnvironmentPtr = std::shared_ptr<const Environment>;

}  // namespace populace
