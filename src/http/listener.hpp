#pragma once

#include <populace/error.hpp>

#include "src/cluster/endpoint.hpp"

namespace populace {

struct ListeningSocket {
  int descriptor = -1;  ///< for the caller to close
  Endpoint endpoint{};  ///< with the port that was picked
};

/// Connections that it accepts have Nagle's algorithm off.
Expected<ListeningSocket> listen_on(const Endpoint& wanted);

}  // namespace populace
