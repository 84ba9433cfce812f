#pragma once

#include <map>
#include <populace/ticket.hpp>
#include <set>
#include <string>
#include <vector>

#include "src/rules/bookkeeping/flag_set.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

/// The flags that one zone or instance sees, and which of its spawners watch each.
class ZoneFlags {
 public:
  ZoneFlags(FlagSnapshot world, FlagSet own) : world_{std::move(world)}, own_{std::move(own)} {}

  void subscribe(LifeId life, const Subscription& subscription);
  void unsubscribe(LifeId life, const Subscription& subscription);

  /// Each answers the spawners for which the flag has changed.
  std::vector<LifeId> set_own(const std::string& flag, bool value);
  std::vector<LifeId> set_world(FlagSnapshot world, const std::string& changed);

  [[nodiscard]] WatchedFlags watched_by(const Subscription& subscription) const;
  [[nodiscard]] const FlagSet& own() const { return own_; }

 private:
  [[nodiscard]] bool is_set(const std::string& flag) const;
  [[nodiscard]] std::vector<LifeId> concerned(const std::string& flag, bool was_set) const;

  FlagSnapshot world_;
  FlagSet own_;
  std::map<std::string, std::set<LifeId>> watchers_;
};

}  // namespace populace
