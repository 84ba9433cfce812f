#pragma once

#include <populace/cluster_options.hpp>

#include "actors/runtime/actor.hpp"

namespace populace::cluster {

/// Reads `files` at each `interval`, and has new connections use them once they have changed and
/// fit together. Null if CAF was not given copies of them.
caf::actor spawn_tls_reloader(const Self& parent, const TlsFiles& files, Duration interval);

}  // namespace populace::cluster
