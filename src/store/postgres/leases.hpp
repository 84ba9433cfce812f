#pragma once

// Who is in a cluster and who holds each partition, by the database's clock.
//
// A node has one lease, which covers all the partitions that it has claimed. It renews them with
// one update, and releases them all by taking a new lease number. In the tables, the lease number
// is the column `life` and the fence is the column `epoch`.

#include <cstdint>
#include <map>
#include <optional>
#include <populace/store.hpp>
#include <string>
#include <vector>

#include "src/store/postgres/connection.hpp"

namespace populace::postgres {

enum class LeaseNumber : std::uint64_t {};

/// All zero for a store that is in no cluster, and so holds no lease.
struct Holder {
  NodeId node{};
  LeaseNumber lease{};

  bool operator==(const Holder&) const = default;
};

struct NodeRow {
  Holder holder{};
  std::string address{};
  std::uint64_t protocol = 0;
  bool joined = false;  ///< it has been found to run the cluster's world
  bool draining = false;
};

struct Membership {
  std::vector<NodeRow> nodes{};   ///< those whose lease runs
  Fence home_fence{};             ///< the home partition's fence
  std::optional<NodeRow> home{};  ///< its holder, while that lease runs
  bool any_lapsed = false;        ///< a node that had joined has neither renewed nor left
};

/// How far the database's clock is ahead of `now()`.
Duration clock_offset(Connection& connection);

/// A new id. It also forgets the nodes that are long gone.
NodeId enlist(Connection& connection);
Membership renew(Connection& connection, const NodeRow& node, Duration lease);
/// Ends the node's leases at once.
void withdraw(Connection& connection, NodeId node);

/// Ends every transaction that holds a partition while it waits for its client. It is for a caller
/// that knows that nobody else should be writing.
void end_stalled_transactions(Connection& connection);

/// Raises the fence of each partition whose lease has ended, or whose fence is still the one that
/// `wanted` gives because its holder handed it over. Returns those, with their new fences.
std::map<PartitionId, Fence> claim(Connection& connection, Holder holder,
                                   const std::map<PartitionId, Fence>& wanted);

}  // namespace populace::postgres
