#pragma once

#include <populace/error.hpp>
#include <populace/options.hpp>
#include <string>

#include "src/cli/console.hpp"
#include "src/import/imported_world.hpp"

namespace populace {

struct CheckArguments {
  std::string world{};
  bool strict = false;  ///< warnings make it fail
  bool json = false;
};

/// `populace check`.
Expected<void> run_check(const CheckArguments& arguments, const Console& console);

/// As in "2 spawners for 9 entities in 1 zone, 1 boss". `totals` stand for the populations.
std::string describe_contents(const SpawnerOptions& world, const SpawnerTotals& totals);

}  // namespace populace
