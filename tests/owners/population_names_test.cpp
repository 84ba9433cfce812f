#include "src/rules/bookkeeping/population_names.hpp"

#include <algorithm>
#include <gtest/gtest.h>

namespace populace::test {
namespace {

using Names = std::vector<std::string>;

Names names_for(std::vector<SpawnerDefinition> populations,
                const std::vector<BossDefinition>& bosses = {}) {
  name_populations(populations, bosses);
  Names names;
  for (const auto& population : populations) {
    names.push_back(population.name);
  }
  return names;
}

TEST(PopulationNames, ComeFromZoneKindAndPlace) {
  EXPECT_EQ(names_for({{.zone = "forest", .x = 10, .z = -20.5, .kind = "wolf"},
                       {.points = {{.x = 1, .z = 2}}, .kinds = {{.kind = "bat"}}},
                       {.polygon = {{3, 4}, {9, 4}, {3, 9}}},
                       {.name = "own"}}),
            (Names{"forest/wolf@10,-20.5", "/@1,2", "/@3,4", "own"}));
}

TEST(PopulationNames, OfTwinsDoNotDependOnTheOrderOfTheFile) {
  const Names by_count{"/@0,0", "/@0,0#2", "/@0,0#3"};
  std::vector<std::int64_t> counts{0, 1, 2};
  do {
    EXPECT_EQ(names_for({{.count = counts[0]}, {.count = counts[1]}, {.count = counts[2]}}),
              (Names{by_count[counts[0]], by_count[counts[1]], by_count[counts[2]]}));
  } while (std::ranges::next_permutation(counts).found);
}

TEST(PopulationNames, OfTwinsThatAlreadyRunAreKept) {
  const SpawnerDefinition running{.name = "/@0,0", .count = 5};
  std::vector<SpawnerDefinition> populations{{.count = 1}, {.count = 5}};
  name_populations(populations, {}, {&running});
  EXPECT_EQ(populations[0].name, "/@0,0#2");
  EXPECT_EQ(populations[1], running);
}

TEST(PopulationNames, AvoidThoseThatAreGivenOrReserved) {
  EXPECT_EQ(names_for({{}, {.name = "/@0,0"}, {.zone = "job-1"}}, {{.name = "/@0,0#2"}}),
            (Names{"/@0,0#3", "/@0,0", "/job-1/@0,0"}));
}

}  // namespace
}  // namespace populace::test
