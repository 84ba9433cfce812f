#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "tests/faults/promises.hpp"

namespace populace::test {

/// Checks by the events that encounters run their waves once each, in order and on time.
class WaveChecker {
 public:
  WaveChecker(const Promises& promises, Findings& findings)
      : promises_{&promises}, findings_{&findings} {}

  void heard(const Event& event);

 private:
  using Key = std::pair<std::string, InstanceId>;
  /// Its times are those at which populace had last settled.
  struct Run {
    std::int64_t wave = 0;  ///< 0 between runs
    std::optional<Time> wave_cleared_at{};
    Time began_after{};
    Time seen_after{};
    std::optional<Time> finished_after{};
  };
  struct Wave {
    std::int64_t starts = 0;
    std::set<SpawnerId> sets{};
  };

  void on(const WaveStarted& started);
  void on(const Spawned& spawned);
  void on(const SpawnSetCleared& cleared);
  void on(const EncounterCleared& cleared);
  void on(const EncounterFailed& failed);
  void on(const auto& /*other*/) {}
  /// Ends the run or goes on to `wave`, if that may follow what has been seen.
  void advance(const OwnerHeader& event, bool may_follow, std::int64_t wave);

  const Promises* promises_;
  Findings* findings_;
  std::map<Key, Run> runs_;
  std::map<Key, Wave> waves_;
};

}  // namespace populace::test
