#pragma once

#include <map>
#include <populace/conditions.hpp>
#include <populace/ticket.hpp>
#include <set>
#include <string>
#include <vector>

#include "src/rules/bookkeeping/flag_set.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

/// The story flags that one zone or instance sees, and which of its spawners name each.
class Gates {
 public:
  Gates(FlagSnapshot world, FlagSet own) : world_{std::move(world)}, own_{std::move(own)} {}

  void enrol(LifeId life, const When& when);
  void withdraw(LifeId life, const When& when);

  /// Each answers the spawners whose gate it changed.
  std::vector<LifeId> set_own(const std::string& flag, bool value);
  std::vector<LifeId> set_world(FlagSnapshot world, const std::string& changed);

  [[nodiscard]] Gate gate_of(const When& when) const;
  [[nodiscard]] const FlagSet& own() const { return own_; }

 private:
  [[nodiscard]] bool is_set(const std::string& flag) const;
  [[nodiscard]] std::vector<LifeId> concerned(const std::string& flag, bool was_set) const;

  FlagSnapshot world_;
  FlagSet own_;
  std::map<std::string, std::set<LifeId>> named_by_;
};

}  // namespace populace
