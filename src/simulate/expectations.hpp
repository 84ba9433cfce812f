#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "src/simulate/balancing_commands.hpp"
#include "src/simulate/census.hpp"
#include "src/simulate/declarations.hpp"

namespace populace {

/// Keeps count of the living for what a scenario's `expect` commands name, so that a check costs
/// the same in any world. An encounter stands for its waves.
class Expectations {
 public:
  Expectations(const Scenario& scenario, const Declarations& declared);

  void count(Census::Change change, const Census::Cohort& cohort);

  /// For one of the scenario's own.
  [[nodiscard]] std::int64_t alive(const Expect& expect) const;

 private:
  const Declarations& declared_;
  std::map<SpawnerRef, std::int64_t> by_spawner_;
  std::map<std::string, std::int64_t> by_kind_;
  std::map<std::string, std::int64_t> by_tag_;
};

bool allows(const AliveRange& range, std::int64_t alive);

/// As in `at least 10 alive of the kind "ore"`.
std::string expectation_words(const Expect& expect);

}  // namespace populace
