#pragma once

#include <memory>
#include <populace/instruments.hpp>

#include "actors/runtime/log.hpp"
#include "actors/runtime/timekeeper.hpp"
#include "src/rules/owners/run_settings.hpp"

namespace populace {

/// What every actor is given.
struct Environment {
  std::shared_ptr<const RunSettings> settings{};
  std::shared_ptr<Timekeeper> time{};
  Log log = Log{};
  Instruments instruments{};
  bool keeps_rows = true;  ///< else no actor can be restarted, and one that fails ends the service

  [[nodiscard]] Time now() const { return time->now(); }
};

using EnvironmentPtr = std::shared_ptr<const Environment>;

}  // namespace populace
