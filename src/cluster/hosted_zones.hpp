#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "src/cluster/node_config.hpp"
#include "src/cluster/protocol.hpp"

namespace populace::cluster {

/// The result of one attempt to claim zones and read their rows.
struct ClaimResult {
  struct Zone {
    PartitionId partition{};
    Fence fence{};
    PartitionRows rows{};
  };

  Expected<std::vector<Zone>> zones{};
};

/// What a node's zones need of the database. Each part blocks.
struct ZoneDatabase {
  using Fences = std::map<PartitionId, Fence>;

  std::shared_ptr<Store> writer{};
  std::shared_ptr<Store> reader{};
  std::function<Expected<Fences>(const Fences& wanted)> claim{};  ///< as `postgres::claim`
};
/// A stop interrupts it.
using OpenZoneDatabase = std::function<ZoneDatabase(const std::stop_token& stop)>;

/// The zones that one session has given a node: their claims, their actors and their committer.
class HostedZones {
 public:
  HostedZones(Self member, const NodeConfig& config, const OpenZoneDatabase& open_database,
              const Welcome& welcome);

  void want(const ClaimZone& order);
  /// Starts claiming if a zone is newly wanted or, with `again`, if any is. The member then gets a
  /// `ClaimResult`.
  void claim(bool again);
  /// Fails if the rows are damaged, or as `unavailable` once no attempt has worked for a lease.
  Expected<ZonesClaimed> take(ClaimResult& made);

  void launch(WireLaunch& order);
  void deliver(WireMail& mail);
  void deliver(PartitionId partition, std::vector<Notice> notices);
  /// Forgets the zones that have closed or been handed over.
  void note(const Committed& committed);

 private:
  struct HostedZone {
    Fence fence{};
    PartitionRows rows{};  ///< until it is launched
    Child actor{};
    FlagSnapshot world_flags{};
  };

  Assign from_wire(const WireAssign& sent);
  WorldFlagChanged from_wire(HostedZone& zone, const WireFlag& sent);

  Self self_;
  Duration lease_;
  ScopedStopSource stop_source_;
  ZoneDatabase database_;
  EnvironmentPtr environment_;
  Child ticker_;
  Child committer_;

  std::map<PartitionId, Fence> wanted_;
  bool newly_wanted_ = false;
  bool claiming_ = false;
  std::optional<Time> failing_since_;
  std::map<PartitionId, HostedZone> zones_;

  // Caches, so that a node's zones share one copy of each template and of the world's flags.
  std::map<LifeId, std::weak_ptr<const Blueprint>> templates_;
  FlagSnapshot flags_before_ = no_flags();
  FlagSnapshot flags_after_ = no_flags();
  std::string flag_changed_;
};

}  // namespace populace::cluster

POPULACE_LOCAL_MESSAGE(populace::cluster::ClaimResult, 141)
