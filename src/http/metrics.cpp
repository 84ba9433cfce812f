#include "src/http/metrics.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <mutex>
#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>
#include <utility>

namespace populace {

struct ZoneMetrics {
  std::uint64_t spawns = 0;
  std::uint64_t defeats = 0;
  std::uint64_t despawns = 0;
  std::uint64_t refusals = 0;
  bool in_use = false;  ///< since the last scrape
};
using CountsByZone = std::map<std::string, ZoneMetrics>;

namespace {

prometheus::Histogram& add_seconds(prometheus::Registry& registry, const std::string& name,
                                   const std::string& help) {
  return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add(
      {}, prometheus::Histogram::BucketBoundaries{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1,
                                                  0.25, 0.5, 1, 2.5, 10});
}

constexpr const char* other_zones = "(other)";

void add_gauge(prometheus::Registry& registry, const char* name, const char* help, auto value) {
  prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({}).Set(
      static_cast<double>(value));
}

bool is_from_home(const Status& status) {
  return std::ranges::all_of(status.nodes,
                             [](const NodeStatus& node) { return node.home == node.local; });
}

void add_world_series(prometheus::Registry& registry, const Status& status,
                      const CountsByZone& counts) {
  const auto per_zone = [&](const char* name, const char* help, auto ZoneStatus::* field) {
    auto& family = prometheus::BuildGauge().Name(name).Help(help).Register(registry);
    for (const auto& zone : status.zones) {
      family.Add({{"zone", zone.zone}}).Set(static_cast<double>(zone.*field));
    }
  };
  per_zone("populace_alive", "Live entities that a spawner owns.", &ZoneStatus::alive);
  per_zone("populace_target", "Slots of all spawners, sets and bosses.", &ZoneStatus::target);
  per_zone("populace_spawners", "Spawners, sets, bosses and templates.", &ZoneStatus::spawners);
  per_zone("populace_instances", "Active instances.", &ZoneStatus::instances);
  per_zone("populace_players", "Players whose position is known.", &ZoneStatus::players);
  per_zone("populace_attached", "1 while a world takes the zone's orders.", &ZoneStatus::attached);
  add_gauge(registry, "populace_last_event", "The seq of the newest event.", status.last_event);
  add_gauge(registry, "populace_open_requests", "Commands that wait for an actor or a commit.",
            status.open_requests);
  add_gauge(registry, "populace_unfinished_jobs", "Generation jobs, queued or running.",
            status.unfinished_jobs);
  const auto counter = [&](const char* name, const char* help, std::uint64_t ZoneMetrics::* field) {
    auto& family = prometheus::BuildCounter().Name(name).Help(help).Register(registry);
    for (const auto& [zone, counted] : counts) {
      family.Add({{"zone", zone}}).Increment(static_cast<double>(counted.*field));
    }
  };
  counter("populace_spawns_total", "Spawns that the world confirmed.", &ZoneMetrics::spawns);
  counter("populace_defeats_total", "Removals that were defeats.", &ZoneMetrics::defeats);
  counter("populace_despawns_total", "Entities taken away on populace's order.",
          &ZoneMetrics::despawns);
  counter("populace_refusals_total", "Spawns that found no place, or that the world declined.",
          &ZoneMetrics::refusals);
}

void add_process_series(prometheus::Registry& registry, const MetricsReading& reading) {
  const auto add = [&](const char* name, const char* help, auto value) {
    add_gauge(registry, name, help, value);
  };
  if (reading.status) {
    add("populace_store_failing", "1 while commits fail.", reading.status->store_error.has_value());
  }
  add("populace_home", "1 where the world's series are: at a single service, or the home node.",
      reading.status && is_from_home(*reading.status));
  add("populace_queued_orders", "Orders that wait for a poll.", reading.worlds.queued_orders);
  add("populace_queued_events", "Events that wait for a reader.", reading.streams.queued_events);
  add("populace_worlds", "Worlds connected over HTTP.", reading.worlds.worlds);
  add("populace_event_streams", "Open event streams.", reading.streams.readers);
  add("populace_actors", "Actors that are running.", reading.actors);
  add("populace_connections", "Open HTTP connections.", reading.connections);
}

}  // namespace

struct Metrics::Series {
  /// A zone that is gone is forgotten once its last counts have been given. A new one starts at 0,
  /// which a rate needs.
  CountsByZone counts_in(const std::vector<ZoneStatus>& zones) {
    const std::scoped_lock lock{mutex};
    for (const auto& zone : zones) {
      counts_of(zone.zone);
    }
    std::erase_if(counts,
                  [](auto& entry) { return !entry.second.in_use && entry.first != other_zones; });
    for (auto& [zone, counted] : counts) {
      counted.in_use = false;
    }
    return counts;
  }

  ZoneMetrics& counts_of(const std::string& zone) {
    const bool fits = counts.size() < most_counted_zones || counts.contains(zone);
    auto& counted = fits ? counts[zone] : counts[other_zones];
    counted.in_use = true;
    return counted;
  }

  std::mutex mutex;
  CountsByZone counts;
  prometheus::Registry registry;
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

void Metrics::count(const EventBatch& batch) const {
  const std::scoped_lock lock{series_->mutex};
  for (const auto& event : batch.events) {
    if (const auto* spawned = std::get_if<Spawned>(&event)) {
      ++series_->counts_of(spawned->zone).spawns;
    } else if (const auto* removed = std::get_if<Removed>(&event)) {
      series_->counts_of(removed->zone).defeats += removed->defeated ? 1 : 0;
    } else if (const auto* despawned = std::get_if<Despawned>(&event)) {
      ++series_->counts_of(despawned->zone).despawns;
    } else if (const auto* refused = std::get_if<PlacementRefused>(&event)) {
      series_->counts_of(refused->zone).refusals += refused->count.value_or(1);
    }
  }
}

std::string Metrics::text(const MetricsReading& reading) const {
  prometheus::Registry registry;  // made anew, so that a zone that is gone leaves no series
  if (const auto& status = reading.status) {
    const auto counts = series_->counts_in(status->zones);
    if (is_from_home(*status)) {
      add_world_series(registry, *status, counts);
    }
  }
  add_process_series(registry, reading);
  auto families = registry.Collect();
  std::ranges::move(series_->registry.Collect(), std::back_inserter(families));
  return prometheus::TextSerializer{}.Serialize(families);
}

}  // namespace populace
