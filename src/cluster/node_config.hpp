#pragma once

#include <algorithm>
#include <memory>
#include <populace/cluster_options.hpp>
#include <stop_token>

#include "src/service/launch.hpp"
#include "src/store/postgres/store.hpp"

namespace populace::cluster {

/// What a node was started with. It never changes.
struct NodeConfig {
  NodeId node{};
  ClusterOptions cluster{};
  SpawnerOptions options{};  ///< without the lists
  ApplyWorld lists{};
  Digest options_digest{};
  Digest lists_digest{};
  LaunchSetup setup{};
  Duration clock_offset{};
  // Shared by the node's database connections.
  postgres::FirstHost first_host = std::make_shared<postgres::FirstHost::element_type>();
  std::shared_ptr<postgres::RollbackDetector> rollback_detector =
      std::make_shared<postgres::RollbackDetector>();

  /// For commits, claims and loads. A frozen node's locks are freed before its lease ends, and a
  /// connection that hangs holds its zones up for about as long as a lost node would.
  [[nodiscard]] postgres::ConnectionSetup connection(std::stop_token stop) const {
    using namespace std::chrono_literals;
    return {.url = cluster.database,
            .patience = std::clamp<Duration>(cluster.lease, 3s, 1min),
            .idle_limit = cluster.lease / 2,
            .stop = std::move(stop),
            .first_host = first_host};
  }

  [[nodiscard]] std::shared_ptr<postgres::RowStore> store(std::stop_token stop) const {
    return std::make_shared<postgres::RowStore>(connection(std::move(stop)), rollback_detector);
  }
};

using NodeConfigPtr = std::shared_ptr<const NodeConfig>;

/// Requests a stop when it is destroyed, which interrupts the database connections that have its
/// token.
class ScopedStopSource {
 public:
  ScopedStopSource() = default;
  ScopedStopSource(const ScopedStopSource&) = delete;
  ScopedStopSource& operator=(const ScopedStopSource&) = delete;
  ~ScopedStopSource() { source_.request_stop(); }

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
};

}  // namespace populace::cluster
