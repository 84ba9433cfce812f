#include "tests/faults/simulation.hpp"

#include <cstdlib>
#include <gtest/gtest.h>
#include <set>
#include <string>

namespace populace::test {
namespace {

std::uint64_t number_from_environment(const char* name, std::uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text == nullptr ? otherwise : std::stoull(text);
}

// POPULACE_FAULT_SEEDS=10000 runs more. POPULACE_FIRST_FAULT_SEED=N starts at one that failed.
TEST(Faults, EveryPromiseHoldsWhateverCrashes) {
  const auto first = number_from_environment("POPULACE_FIRST_FAULT_SEED", 1);
  const auto seeds = number_from_environment("POPULACE_FAULT_SEEDS", 300);
  for (auto seed = first; seed < first + seeds; ++seed) {
    for (const auto& [rule, breach] : simulate_faults(seed).broken) {
      ADD_FAILURE() << "seed " << seed << " breaks \"" << rule << "\": " << breach;
    }
  }
}

TEST(Faults, EveryFaultHappensAndEveryRuleIsPutToTheTest) {
  std::map<std::string_view, std::int64_t> counts;
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    for (const auto& [what, count] : simulate_faults(seed).counts) {
      counts[what] += count;
    }
  }
  for (const auto* what :
       {"crashes", "failures of an actor", "crashes right after a commit", "store outages",
        "commits reported as failed", "restarts of the game", "never two entities for one slot",
        "a ticket stands for one order", "live plus pending never exceeds the count",
        "a set clears at most once", "no timer fires early",
        "a repeated request gets the first answer", "each job is queued once",
        "just what was released or cancelled is given away", "each day starts once",
        "no boss comes back early", "no timer on the game clock fires early",
        "no zone passes its spawn budget"}) {
    EXPECT_GE(counts[what], 10) << what;
  }
}

TEST(Faults, OneSeedPlaysOutTheSameEveryTime) {
  EXPECT_EQ(simulate_faults(7).counts, simulate_faults(7).counts);
}

TEST(Faults, AStoreThatAcknowledgesBeforeItSyncsIsCaught) {
  std::set<std::string> uncaught{"no acknowledged change is lost",
                                 "a reader misses no event and gets none twice",
                                 "a repeated request gets the first answer", "no id is reused"};
  for (std::uint64_t seed = 1; seed <= 200 && !uncaught.empty(); ++seed) {
    for (const auto& breach :
         simulate_faults(seed, Flaw::store_acknowledges_before_it_syncs).broken) {
      uncaught.erase(breach.first);
    }
  }
  EXPECT_EQ(uncaught, std::set<std::string>{});
}

TEST(Faults, ASpawnerThatIsLateIsCaught) {
  for (const std::uint64_t seed : {1, 3, 5, 7, 9}) {  // a budget would allow a late spawn
    EXPECT_TRUE(
        simulate_faults(seed, Flaw::one_spawner_is_late).broken.contains("every deadline is kept"))
        << seed;
  }
}

}  // namespace
}  // namespace populace::test
