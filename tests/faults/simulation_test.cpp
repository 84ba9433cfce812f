#include "tests/faults/simulation.hpp"

#include <cstdlib>
#include <gtest/gtest.h>
#include <set>
#include <string>

namespace populace::test {
namespace {

constexpr std::uint64_t usual_seeds = 300;

std::uint64_t number_from_environment(const char* name, std::uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text == nullptr ? otherwise : std::stoull(text);
}

// POPULACE_FAULT_SEEDS=10000 runs more. POPULACE_FIRST_FAULT_SEED=N starts at one that failed.
TEST(Faults, EveryPromiseHoldsWhateverCrashes) {
  const auto first = number_from_environment("POPULACE_FIRST_FAULT_SEED", 1);
  const auto seeds = number_from_environment("POPULACE_FAULT_SEEDS", usual_seeds);
  for (auto seed = first; seed < first + seeds; ++seed) {
    for (const auto& [rule, breach] : simulate_faults(seed).broken) {
      ADD_FAILURE() << "seed " << seed << " breaks \"" << rule << "\": " << breach;
    }
  }
}

TEST(Faults, EveryFaultHappensAndEveryRuleIsPutToTheTest) {
  std::map<std::string_view, std::int64_t> counts;
  std::uint64_t seed = 1;
  for (const auto* what : {"crashes",
                           "failures of an actor",
                           "crashes right after a commit",
                           "store outages",
                           "commits reported as failed",
                           "restarts of the game",
                           "never two entities for one slot",
                           "a ticket stands for one order",
                           "live plus pending never exceeds the count",
                           "a set clears at most once",
                           "no timer fires early",
                           "a repeated request gets the first answer",
                           "each job is queued once",
                           "just what was released or cancelled is given away",
                           "no despawn turns into a release",
                           "each day starts once",
                           "no boss comes back early",
                           "no timer on the game clock fires early",
                           "no zone passes its spawn budget",
                           "orders that fill a cap",
                           "no room under a cap stays unused",
                           "kept instances",
                           "no flag clears early",
                           "a timed flag clears on time",
                           "down_flag tells whether its spawner is down",
                           "no reset is lost",
                           "a flag's rise resets a spawner once",
                           "no entity outlives its lifetime",
                           "no entity expires early",
                           "a restored entity keeps its age",
                           "nothing is left behind",
                           "each wave starts once and in order",
                           "an encounter fails only if it closes",
                           "an open encounter runs to its end",
                           "a pack keeps together, and its spacing",
                           "a leader comes alone, and after its cooldown",
                           "a pack comes back together",
                           "no spawner runs ahead of its pace",
                           "no slot runs ahead of its cycle",
                           "a point gives its own kind, unless it has no weight",
                           "despawn_entity takes just its entity",
                           "no spawn_now is lost"}) {
    // Each seed draws only a few spawners, so a rule may need many.
    for (; counts[what] < 10 && seed <= usual_seeds; ++seed) {
      for (const auto& [counted, count] : simulate_faults(seed).counts) {
        counts[counted] += count;
      }
    }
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

TEST(Faults, ACapThatIsPassedByOneIsCaught) {
  int caught = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    caught += simulate_faults(seed, Flaw::the_cap_is_one_too_high)
                      .broken.contains("no cap is ever passed")
                  ? 1
                  : 0;
  }
  EXPECT_GE(caught, 3);  // the others have no such spawners, or soon set the cap anew
}

}  // namespace
}  // namespace populace::test
