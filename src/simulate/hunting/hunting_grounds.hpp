#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <list>
#include <map>
#include <utility>
#include <vector>

#include "src/simulate/census.hpp"
#include "src/simulate/hunting/party.hpp"

namespace populace {

/// Keeps, for each quarry, the entities that no hunter is after, and who is after the others.
class HuntingGrounds {
 public:
  explicit HuntingGrounds(const Census& census) : census_{census} {}

  /// A party begins or stops to hunt that quarry.
  HuntingGround& join(const Quarry& quarry);
  void leave(HuntingGround& ground);

  /// Makes an entity free for all.
  void offer(EntityId entity, const Census::Entry& entry);
  /// Takes an entity off the grounds, and answers who was after it.
  Hunter* withdraw(EntityId entity, const Census::Entry& entry);

  /// Makes the nearest free entity the hunter's target. Null if there is none.
  const Census::Entry* claim_nearest(Hunter& hunter, Vec2 from);
  /// The hunter has no target after this. One that it has not defeated is free again.
  void drop_target(Hunter& hunter, bool defeated);

  /// Those that were offered since the last call while some hunter of theirs was idle.
  std::vector<EntityId> take_offered() { return std::exchange(offered_, {}); }
  /// The idle hunter who is to look next for the sake of an entity. Null once that is not free.
  Hunter* nearest_idle(EntityId entity, Time now);

 private:
  void for_each_ground_of(const Census::Entry& entry, const auto& visit);

  const Census& census_;
  std::map<InstanceRef, std::list<HuntingGround>> grounds_;
  boost::unordered_flat_map<EntityId, Hunter*> claims_;
  std::vector<EntityId> offered_;
};

}  // namespace populace
