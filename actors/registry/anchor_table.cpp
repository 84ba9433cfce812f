#include "actors/registry/anchor_table.hpp"

#include <utility>

namespace populace {

AnchorTable::AnchorTable(HomePartition& home, Zones& zones, PartitionRows& rows)
    : home_{&home}, zones_{&zones} {
  Anchors anchors;
  for (const auto& [anchor] : rows.all<AnchorRow>()) {
    anchors.emplace(AnchorKey{anchor.zone, anchor.anchor}, anchor);
    zones.retain({.zone = anchor.zone});
  }
  anchors_ = std::make_shared<const Anchors>(std::move(anchors));
}

void AnchorTable::put(const SetAnchor& anchor) {
  const AnchorKey key{anchor.zone, anchor.anchor};
  auto anchors = *anchors_;
  if (anchors.insert_or_assign(key, anchor).second) {
    zones_->retain({.zone = anchor.zone});
  }
  anchors_ = std::make_shared<const Anchors>(std::move(anchors));
  numbers_[key] = ++newest_;
  home_->put(AnchorRow{.anchor = anchor});
}

void AnchorTable::erase(const std::vector<AnchorKey>& keys) {
  auto anchors = *anchors_;
  for (const auto& key : keys) {
    const auto anchor = std::move(anchors.extract(key).mapped());
    home_->erase(AnchorRow{.anchor = anchor});
    numbers_.erase(key);
    zones_->release({.zone = anchor.zone});
  }
  anchors_ = std::make_shared<const Anchors>(std::move(anchors));
}

std::vector<AnchorKey> AnchorTable::of_entity(EntityId entity) const {
  std::vector<AnchorKey> keys;
  for (const auto& [key, anchor] : *anchors_) {
    if (anchor.entity == entity) {
      keys.push_back(key);
    }
  }
  return keys;
}

std::vector<AnchorKey> AnchorTable::in_zones(const std::set<std::string>& zones,
                                             std::uint64_t up_to) const {
  std::vector<AnchorKey> keys;
  for (const auto& [key, anchor] : *anchors_) {
    const auto numbered = numbers_.find(key);
    if (zones.contains(anchor.zone) && (numbered == numbers_.end() || numbered->second <= up_to)) {
      keys.push_back(key);
    }
  }
  return keys;
}

}  // namespace populace
