#pragma once

#include <memory>
#include <populace/cluster_options.hpp>
#include <stop_token>

#include "src/service/launch.hpp"
#include "src/store/postgres/connection.hpp"

namespace populace::cluster {

/// What a node was started with. It never changes.
struct Charter {
  NodeId node{};
  ClusterOptions cluster{};
  SpawnerOptions options{};  ///< without the lists
  ApplyWorld lists{};
  Digest options_digest{};
  Digest lists_digest{};
  LaunchSetup setup{};
  Duration clock_offset{};

  /// For commits, claims and loads. A frozen node's locks are freed before its lease ends.
  [[nodiscard]] postgres::ConnectionSetup connection(std::stop_token stop) const {
    return {.url = cluster.database, .idle_limit = cluster.lease / 2, .stop = std::move(stop)};
  }
};

using CharterPtr = std::shared_ptr<const Charter>;

/// Ends the waits of its connections when it is destroyed.
class Leash {
 public:
  Leash() = default;
  Leash(const Leash&) = delete;
  Leash& operator=(const Leash&) = delete;
  ~Leash() { source_.request_stop(); }

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
};

}  // namespace populace::cluster
