#pragma once

#include <bitset>
#include <cstddef>
#include <populace/events.hpp>
#include <set>
#include <string>

namespace populace {

/// As a person gives it: digits are an id, and anything else is a name.
SpawnerRef parse_spawner_ref(const std::string& text);

/// Passes the events that are of one of its types, of one of its spawners and in one of its zones.
/// What it has none of, it does not look at.
class EventFilter {
 public:
  /// By its index in `Event`.
  void add_type(std::size_t index) { types_.set(index); }
  void add_spawner(const SpawnerRef& spawner);
  void add_zone(const std::string& zone) { zones_.insert(zone); }

  [[nodiscard]] bool passes(const Event& event) const;

 private:
  std::bitset<std::variant_size_v<Event>> types_;
  std::set<SpawnerId> ids_;
  std::set<std::string> names_;
  std::set<std::string> zones_;
};

}  // namespace populace
