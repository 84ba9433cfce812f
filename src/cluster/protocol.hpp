#pragma once

// The messages of a cluster's own actors. Only `EncodedHello`, `Chunk` and `Heartbeat` cross
// between nodes.

#include <caf/type_id.hpp>
#include <string>

#include "actors/protocol/timers.hpp"
#include "src/cluster/channel.hpp"
#include "src/cluster/session_messages.hpp"
#include "src/store/postgres/leases.hpp"

namespace populace::cluster {

/// A member sends it to the home node until the hub answers.
struct EncodedHello {
  std::string bytes{};
};

/// Says only that its sender can be heard.
struct Heartbeat {};

template <class Inspector>
auto inspect(Inspector& inspector, Heartbeat& /*heartbeat*/) {
  return caf_versions::inspect_fields(inspector);
}

template <class Inspector>
auto inspect(Inspector& inspector, EncodedHello& encoded) {
  return caf_versions::inspect_fields(inspector, encoded.bytes);
}

template <class Inspector>
auto inspect(Inspector& inspector, Chunk& chunk) {
  auto& [number, received, bytes, ends_payload] = chunk;
  return caf_versions::inspect_fields(inspector, number, received, bytes, ends_payload);
}

/// The result of one renewal of the node's lease. The node's actors also check their timeouts then.
struct Renewal {
  postgres::Holder holder{};
  Expected<postgres::Membership> membership{};
  bool lapsed = false;  ///< no renewal has worked for a whole lease
};

/// The hub has welcomed the member that sends this.
struct SessionOpened {};

/// The home node could not be reached.
struct Unreachable {
  std::string cause{};
};

/// The hub gives up the home partition. `cut_off` if that is because most nodes cannot reach it.
struct Resigned {
  bool cut_off = false;
};

/// The node cannot go on.
struct Halt {
  Error error{};
};

}  // namespace populace::cluster

CAF_BEGIN_TYPE_ID_BLOCK(populace_cluster, 21'000)
CAF_ADD_TYPE_ID(populace_cluster, (populace::cluster::EncodedHello))
CAF_ADD_TYPE_ID(populace_cluster, (populace::cluster::Chunk))
CAF_ADD_TYPE_ID(populace_cluster, (populace::cluster::Heartbeat))
CAF_END_TYPE_ID_BLOCK(populace_cluster)  // NOLINT(readability-identifier-naming): names the block

POPULACE_LOCAL_MESSAGE(populace::cluster::FromClient, 221)
POPULACE_LOCAL_MESSAGE(populace::cluster::ToClient, 222)
POPULACE_LOCAL_MESSAGE(populace::cluster::Resigning, 223)
POPULACE_LOCAL_MESSAGE(populace::cluster::Draining, 224)
POPULACE_LOCAL_MESSAGE(populace::cluster::Renewal, 225)
POPULACE_LOCAL_MESSAGE(populace::cluster::SessionOpened, 226)
POPULACE_LOCAL_MESSAGE(populace::cluster::Unreachable, 227)
POPULACE_LOCAL_MESSAGE(populace::cluster::Resigned, 228)
POPULACE_LOCAL_MESSAGE(populace::cluster::Halt, 229)
