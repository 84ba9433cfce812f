#include "src/http/metrics.hpp"

#include <gtest/gtest.h>

#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

TEST(Metrics, CountZonesPastTheirLimitTogetherAndForgetThoseThatAreGone) {
  const Metrics metrics;
  EventBatch batch;
  for (std::size_t zone = 0; zone < Metrics::most_counted_zones + 3; ++zone) {
    Spawned spawned;
    spawned.zone = std::to_string(zone);
    batch.events.emplace_back(spawned);
  }
  metrics.count(batch);
  const MetricsReading reading{.status = Status{.zones = {{.zone = "7"}, {.zone = "new"}}}};
  EXPECT_TRUE(contains(metrics.text(reading), "populace_spawns_total{zone=\"8\"} 1\n"));
  EXPECT_FALSE(contains(metrics.text(reading), "zone=\"8\""));
  const auto text = metrics.text(reading);
  EXPECT_TRUE(contains(text, "populace_spawns_total{zone=\"7\"} 1\n"));
  EXPECT_TRUE(contains(text, "populace_spawns_total{zone=\"new\"} 0\n"));
  EXPECT_TRUE(contains(text, "populace_spawns_total{zone=\"(other)\"} 3\n"));
}

}  // namespace
}  // namespace populace::test
