#include "src/simulate/summary.hpp"

#include <gtest/gtest.h>

#include "src/simulate/wording.hpp"
#include "tests/support/contains.hpp"

namespace populace {
namespace {

Summary summary_of(std::map<std::string, ZoneFigures> zones) {
  Summary summary;
  summary.by_zone = std::move(zones);
  for (const auto& [name, figures] : summary.by_zone) {
    summary += figures;
  }
  return summary;
}

TEST(SummaryTable, AlignsItsColumnsWhateverTheNames) {
  const auto summary = summary_of({{"Forêt", {.spawners = 1, .alive = 1'234'567}},
                                   {"森", {.refused = 2}},
                                   {"", {.spawned = 3}}});
  EXPECT_TRUE(contains(summary_table(summary, 9), R"(
zone       spawners  target      alive  spawned  removed  despawned  refused
(unnamed)         0       0          0        3        0          0        0
Forêt             1       0  1,234,567        0        0          0        0
森                0       0          0        0        0          0        2
total             1       0  1,234,567        3        0          0        2
)"));
}

TEST(SummaryTable, KeepsTroubledAndPopulousZonesAndSumsUpTheRest) {
  const auto summary = summary_of(
      {{"a", {.alive = 5}}, {"b", {.alive = 90}}, {"c", {.alive = 7}}, {"d", {.refused = 1}}});
  EXPECT_TRUE(contains(summary_table(summary, 2), R"(
b                     0       0     90        0        0          0        0
d                     0       0      0        0        0          0        1
2 other zones         0       0     12        0        0          0        0
total                 0       0    102        0        0          0        1
)"));
}

TEST(SummaryTable, SendsNoEscapesToTheTerminal) {
  EXPECT_FALSE(contains(summary_table(summary_of({{"\x1b[2J{}", {}}}), 9), "\x1b"));
}

TEST(Wording, IsForPeople) {
  EXPECT_EQ(counted(1, "boss", "bosses"), "1 boss");
  EXPECT_EQ(counted(2933, "spawner"), "2,933 spawners");
  EXPECT_EQ(duration_words(Duration{0}), "0s");
  EXPECT_EQ(duration_words(std::chrono::hours{25} + Duration{1500}), "1d 1h 1.5s");
}

}  // namespace
}  // namespace populace
