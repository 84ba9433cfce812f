#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "src/import/azerothcore/spots.hpp"
#include "src/import/report.hpp"

namespace populace::azerothcore {

/// A pool with all its descendants.
struct FlatPool {
  std::vector<Spot> spots{};  ///< their occupancies add up to the number alive
  bool has_chances = false;   ///< its own members are not drawn evenly
  bool is_exact = true;       ///< each of its own members is one spot
};

/// Flattens the pools of a pruned database.
class PoolTree {
 public:
  PoolTree(const Database& database, SourceErrors& errors, ImportReport& notes);

  /// Takes a pool that has no mother.
  FlatPool flatten(std::int64_t pool) { return flatten(pool, 0); }

 private:
  struct Member {
    FlatPool content{};
    double chance = 0;
  };

  FlatPool flatten(std::int64_t pool, std::size_t depth);
  std::vector<Member> members_of(std::int64_t pool, std::size_t depth);
  /// Turns chances into shares of 1. Answers whether they counted.
  bool settle_chances(std::vector<Member>& members, const PoolRow& pool);
  Spot join(const std::vector<Spot>& spots, const PoolRow& pool);
  std::vector<Spot> join_by_place(std::vector<Spot> spots, const PoolRow& pool);

  const Database* database_;
  SourceErrors* errors_;
  ImportReport* notes_;
  SpotMaker spot_maker_;
  std::map<std::int64_t, std::vector<SpawnId>> members_;  ///< by their pool
};

}  // namespace populace::azerothcore
