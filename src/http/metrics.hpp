#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <populace/commands/operations.hpp>
#include <populace/events.hpp>
#include <populace/instruments.hpp>
#include <string>

#include "src/http/event_streams.hpp"
#include "src/http/world_sessions.hpp"

namespace populace {

/// What is read at the moment of a scrape.
struct MetricsReading {
  std::optional<Status> status{};  ///< none from a node that is cut off
  std::size_t actors = 0;
  std::size_t connections = 0;
  StreamLoad streams{};
  WorldLoad worlds{};
};

/// What is counted as the service runs. Any thread may use it.
class Metrics {
 public:
  /// Further zones share the counters of `zone="(other)"`.
  static constexpr std::size_t most_counted_zones = 10'000;

  Metrics();

  [[nodiscard]] Instruments instruments() const;
  void count(const EventBatch& batch) const;

  /// In Prometheus's text format. Of a cluster's nodes only the home gives the world's series, so
  /// that their sum over all nodes is right.
  [[nodiscard]] std::string text(const MetricsReading& reading) const;

 private:
  struct Series;
  std::shared_ptr<Series> series_;
};

}  // namespace populace
