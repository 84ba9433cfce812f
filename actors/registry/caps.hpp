#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

#include "actors/registry/zones.hpp"

namespace populace {

/// The caps that are defined, and their values. Each zone keeps its spawners within them.
class Caps {
 public:
  using Values = std::map<std::string, std::int64_t>;

  Caps(HomePartition& home, Zones& zones, PartitionRows& rows);

  Handled on(const SetCap& command, const Request& request);
  /// A cap that leaves the file stays as if `set_cap` had defined it, if it is still `in_use`.
  void apply_file(const Values& file, const std::set<std::string>& in_use);

  [[nodiscard]] const std::map<std::string, CapRow>& all() const { return caps_; }
  /// An empty name is no cap, which is fine.
  [[nodiscard]] Expected<void> check_known(const std::string& cap) const;
  [[nodiscard]] std::int64_t max_of(const std::string& cap) const;

 private:
  void put(CapRow row);

  HomePartition* home_;
  Zones* zones_;
  std::map<std::string, CapRow> caps_;
};

Error unknown_cap(const std::string& cap);

}  // namespace populace
