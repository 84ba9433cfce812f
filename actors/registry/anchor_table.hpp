#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "actors/protocol/home.hpp"
#include "actors/registry/zones.hpp"

namespace populace {

/// The anchors that the game has announced. Each keeps its zone open, since the zone's partition
/// is what shows that its world has restarted.
class AnchorTable {
 public:
  AnchorTable(HomePartition& home, Zones& zones, PartitionRows& rows);

  void put(const SetAnchor& anchor);
  void erase(const std::vector<AnchorKey>& keys);

  /// It never changes, so the bosses' actors can share it.
  [[nodiscard]] const std::shared_ptr<const Anchors>& snapshot() const { return anchors_; }
  [[nodiscard]] bool empty() const { return anchors_->empty(); }
  /// Rises with each `put`.
  [[nodiscard]] std::uint64_t newest() const { return newest_; }
  [[nodiscard]] std::vector<AnchorKey> of_entity(EntityId entity) const;
  /// Those that were last put when `newest` was at most `up_to`.
  [[nodiscard]] std::vector<AnchorKey> in_zones(const std::set<std::string>& zones,
                                                std::uint64_t up_to) const;

 private:
  HomePartition* home_;
  Zones* zones_;
  std::shared_ptr<const Anchors> anchors_;
  std::map<AnchorKey, std::uint64_t> numbers_;  ///< none for one that was stored
  std::uint64_t newest_ = 0;
};

}  // namespace populace
