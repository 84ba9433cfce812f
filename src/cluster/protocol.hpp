#pragma once

// The messages of a cluster's own actors. Only `Greeting`, `Parcel` and `Heartbeat` cross between
// nodes.

#include <caf/type_id.hpp>
#include <string>

#include "actors/protocol/timers.hpp"
#include "src/cluster/channel.hpp"
#include "src/cluster/letters.hpp"
#include "src/store/postgres/leases.hpp"

namespace populace::cluster {

/// A sealed `Hello`. A member sends it to the home node until the hub answers.
struct Greeting {
  std::string bytes{};
};

/// Says only that its sender can be heard.
struct Heartbeat {};

template <class Inspector>
auto inspect(Inspector& inspector, Heartbeat& /*heartbeat*/) {
  return caf_versions::inspect_fields(inspector);
}

template <class Inspector>
auto inspect(Inspector& inspector, Greeting& greeting) {
  return caf_versions::inspect_fields(inspector, greeting.bytes);
}

template <class Inspector>
auto inspect(Inspector& inspector, Parcel& parcel) {
  auto& [number, received, bytes, ends_letter] = parcel;
  return caf_versions::inspect_fields(inspector, number, received, bytes, ends_letter);
}

/// What came of one renewal of the node's lease. The node's actors check their deadlines at each.
struct Pulse {
  postgres::Holder holder{};
  Expected<postgres::Roster> roster{};
  bool lapsed = false;  ///< no renewal has worked for a whole lease
};

/// The hub has welcomed the member that sends this.
struct SessionOpened {};

/// The home node could not be reached.
struct Unreachable {
  std::string cause{};
};

/// The hub ends its term. `cut_off` if that is because most nodes cannot reach it.
struct Resigned {
  bool cut_off = false;
};

/// The node cannot go on.
struct Halt {
  Error error{};
};

}  // namespace populace::cluster

CAF_BEGIN_TYPE_ID_BLOCK(populace_cluster, 21'000)
CAF_ADD_TYPE_ID(populace_cluster, (populace::cluster::Greeting))
CAF_ADD_TYPE_ID(populace_cluster, (populace::cluster::Parcel))
CAF_ADD_TYPE_ID(populace_cluster, (populace::cluster::Heartbeat))
CAF_END_TYPE_ID_BLOCK(populace_cluster)  // NOLINT(readability-identifier-naming): names the block

POPULACE_LOCAL_MESSAGE(populace::cluster::Uplink, 221)
POPULACE_LOCAL_MESSAGE(populace::cluster::Downlink, 222)
POPULACE_LOCAL_MESSAGE(populace::cluster::Farewell, 223)
POPULACE_LOCAL_MESSAGE(populace::cluster::Draining, 224)
POPULACE_LOCAL_MESSAGE(populace::cluster::Pulse, 225)
POPULACE_LOCAL_MESSAGE(populace::cluster::SessionOpened, 226)
POPULACE_LOCAL_MESSAGE(populace::cluster::Unreachable, 227)
POPULACE_LOCAL_MESSAGE(populace::cluster::Resigned, 228)
POPULACE_LOCAL_MESSAGE(populace::cluster::Halt, 229)
