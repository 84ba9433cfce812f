#pragma once

#include <boost/describe/class.hpp>
#include <memory>
#include <populace/ids.hpp>
#include <populace/ticket.hpp>
#include <populace/world_protocol.hpp>

#include "src/rules/owners/blueprint.hpp"
#include "src/rules/owners/run_settings.hpp"

namespace populace {

/// An owner's ids, its blueprint and the run's settings.
struct OwnerSetup {
  std::shared_ptr<const RunSettings> settings{};
  BlueprintPtr blueprint{};
  SpawnerId owner{};
  LifeId life{};
  PartitionId partition{};
  InstanceId instance{};
};

/// Identifies the attached world, which takes a zone's orders.
struct Attachment {
  Epoch epoch{};
  Incarnation incarnation{};

  bool operator==(const Attachment&) const = default;
};
BOOST_DESCRIBE_STRUCT(Attachment, (), (epoch, incarnation))

/// What an attaching world holds, of one owner's or one zone's entities.
struct Inventory {
  Attachment attachment{};
  std::vector<SpawnConfirmed> live{};
  std::vector<RemoveEntity> removals{};
  /// The zone has moved, and its rows were reconciled with this attachment before. So `live` is
  /// empty, and nothing is missing from the world.
  bool resumes = false;
};
BOOST_DESCRIBE_STRUCT(Inventory, (), (attachment, live, removals, resumes))

}  // namespace populace
