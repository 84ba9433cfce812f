#pragma once

// Who is in a cluster and who holds each partition, by the database's clock.
//
// A partition is leased to one life of a node, and one row holds that life's expiry. So a node
// renews all of its leases with one update, and gives them all up by starting a new life.

#include <cstdint>
#include <map>
#include <optional>
#include <populace/store.hpp>
#include <string>
#include <vector>

#include "src/store/postgres/connection.hpp"

namespace populace::postgres {

enum class NodeLife : std::uint64_t {};

/// All zero for a store that is in no cluster, and so holds no lease.
struct Holder {
  NodeId node{};
  NodeLife life{};

  bool operator==(const Holder&) const = default;
};

struct NodeRow {
  Holder holder{};
  std::string address{};
  std::uint64_t protocol = 0;
  bool joined = false;  ///< it has been found to run the cluster's world
  bool draining = false;
};

struct Roster {
  std::vector<NodeRow> nodes{};   ///< those whose lease runs
  Fence term{};                   ///< the home partition's epoch
  std::optional<NodeRow> home{};  ///< its holder, while that lease runs
  bool any_lapsed = false;        ///< a node that had joined has neither renewed nor left
};

/// How far the database's clock is ahead of `now()`.
Duration clock_offset(Connection& connection);

/// A new id. It also forgets the nodes that are long gone.
NodeId enlist(Connection& connection);
Roster renew(Connection& connection, const NodeRow& node, Duration lease);
/// Ends the node's leases at once.
void withdraw(Connection& connection, NodeId node);

/// Ends every transaction that holds a partition while it waits for its client. It is for a caller
/// that knows that nobody else should be writing.
void end_stalled_transactions(Connection& connection);

/// Raises the epoch of each partition whose lease has ended, or whose epoch is still the one that
/// `wanted` gives because its holder handed it over. Answers those, with their new epochs.
std::map<PartitionId, Fence> claim(Connection& connection, Holder holder,
                                   const std::map<PartitionId, Fence>& wanted);

}  // namespace populace::postgres
