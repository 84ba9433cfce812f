#pragma once

#include <map>
#include <memory>
#include <vector>

#include "src/cluster/charter.hpp"
#include "src/cluster/protocol.hpp"
#include "src/store/postgres/store.hpp"

namespace populace::cluster {

/// What came of one attempt to claim zones and read their rows.
struct ClaimsMade {
  struct Zone {
    PartitionId partition{};
    Fence fence{};
    PartitionRows rows{};
  };

  Expected<std::vector<Zone>> zones{};
};

/// The zones that one session has given a node: their claims, their actors and their committer.
class Lodgers {
 public:
  Lodgers(Self member, const Charter& charter, postgres::Holder holder, const Welcome& welcome);

  void want(const TakeZone& order);
  /// Tries for those that are newly wanted or, with `again`, for all that are. `ClaimsMade`
  /// follows.
  void claim(bool again);
  /// Fails if the rows are damaged, or as `unavailable` once no attempt has worked for a lease.
  Expected<ZonesClaimed> take(ClaimsMade& made);

  void launch(SentLaunch& order);
  void deliver(SentMail& mail);
  /// Forgets those whose actors have ended.
  void note(const Committed& committed);

 private:
  struct Lodger {
    Fence fence{};
    PartitionRows rows{};  ///< until it is launched
    Child actor{};
    FlagSnapshot world_flags{};
  };

  Assign restored(const SentAssign& sent);
  WorldFlagChanged restored(Lodger& lodger, const SentFlag& sent);

  Self self_;
  postgres::Holder holder_;
  Duration lease_;
  Leash leash_;
  std::shared_ptr<postgres::RowStore> reader_;
  EnvironmentPtr environment_;
  Child ticker_;
  Child committer_;

  std::map<PartitionId, Fence> wanted_;
  bool newly_wanted_ = false;
  bool claiming_ = false;
  std::optional<Time> failing_since_;
  std::map<PartitionId, Lodger> lodgers_;

  // So that the zones of a node share them, as they would without a cluster.
  std::map<LifeId, std::weak_ptr<const Blueprint>> templates_;
  FlagSnapshot flags_before_ = no_flags();
  FlagSnapshot flags_after_ = no_flags();
  std::string flag_changed_;
};

}  // namespace populace::cluster

POPULACE_LOCAL_MESSAGE(populace::cluster::ClaimsMade, 141)
