#include "src/http/metrics.hpp"

#include <algorithm>
#include <iterator>
#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

namespace populace {
namespace {

prometheus::Histogram& add_seconds(prometheus::Registry& registry, const std::string& name,
                                   const std::string& help) {
  return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add(
      {}, prometheus::Histogram::BucketBoundaries{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1,
                                                  0.25, 0.5, 1, 2.5, 10});
}

/// Made anew for each scrape, so that a zone that is gone leaves no series behind.
std::vector<prometheus::MetricFamily> families_of(const MetricsReading& reading) {
  prometheus::Registry registry;
  const auto& status = reading.status;
  const auto per_zone = [&](const char* name, const char* help, auto ZoneStatus::* field) {
    auto& family = prometheus::BuildGauge().Name(name).Help(help).Register(registry);
    for (const auto& zone : status.zones) {
      family.Add({{"zone", zone.zone}}).Set(static_cast<double>(zone.*field));
    }
  };
  const auto single = [&](const char* name, const char* help, auto value) {
    prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({}).Set(
        static_cast<double>(value));
  };
  per_zone("populace_alive", "Live entities that a spawner owns.", &ZoneStatus::alive);
  per_zone("populace_target", "Slots of all spawners, sets and bosses.", &ZoneStatus::target);
  per_zone("populace_spawners", "Spawners, sets, bosses and templates.", &ZoneStatus::spawners);
  per_zone("populace_instances", "Active instances.", &ZoneStatus::instances);
  per_zone("populace_players", "Players whose position is known.", &ZoneStatus::players);
  per_zone("populace_attached", "1 while a world takes the zone's orders.", &ZoneStatus::attached);
  single("populace_store_failing", "1 while commits fail.", status.store_error.has_value());
  single("populace_last_event", "The seq of the newest event.", status.last_event);
  single("populace_open_requests", "Commands that wait for an actor or a commit.",
         status.open_requests);
  single("populace_unfinished_jobs", "Generation jobs, queued or running.", status.unfinished_jobs);
  single("populace_queued_orders", "Orders that wait for a poll.", reading.worlds.queued_orders);
  single("populace_queued_events", "Events that wait for a reader.", reading.streams.queued_events);
  single("populace_worlds", "Worlds connected over HTTP.", reading.worlds.worlds);
  single("populace_event_streams", "Open event streams.", reading.streams.readers);
  single("populace_actors", "Actors that are running.", reading.actors);
  single("populace_connections", "Open HTTP connections.", reading.connections);
  return registry.Collect();
}

}  // namespace

struct Metrics::Series {
  prometheus::Registry registry;
  prometheus::Family<prometheus::Counter>& refusals =
      prometheus::BuildCounter()
          .Name("populace_refusals_total")
          .Help("Spawns that found no place, or that the world declined.")
          .Register(registry);
  prometheus::Histogram& lateness = add_seconds(registry, "populace_timer_lateness_seconds",
                                                "How long after it was due a timer fired.");
  prometheus::Histogram& commits =
      add_seconds(registry, "populace_commit_seconds", "How long the store took over a commit.");
};

Metrics::Metrics() : series_{std::make_shared<Series>()} {}

Instruments Metrics::instruments() const {
  return {.timer_fired =
              [series = series_](Duration late) { series->lateness.Observe(to_seconds(late)); },
          .committed = [series = series_](
                           std::chrono::duration<double> took,
                           std::size_t /*batches*/) { series->commits.Observe(took.count()); }};
}

void Metrics::count_refusals(const EventBatch& batch) const {
  for (const auto& event : batch.events) {
    if (const auto* refused = std::get_if<PlacementRefused>(&event)) {
      series_->refusals.Add({{"zone", refused->zone}}).Increment();
    }
  }
}

std::string Metrics::text(const MetricsReading& reading) const {
  for (const auto& zone : reading.status.zones) {
    series_->refusals.Add({{"zone", zone.zone}});  // a rate needs the 0 before the first
  }
  auto families = families_of(reading);
  std::ranges::move(series_->registry.Collect(), std::back_inserter(families));
  return prometheus::TextSerializer{}.Serialize(families);
}

}  // namespace populace
