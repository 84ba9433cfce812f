#pragma once

#include <populace/cluster_options.hpp>
#include <populace/error.hpp>

namespace populace::cluster {

/// CAF reads the files only when a peer connects, and ends the process if it cannot.
Expected<void> check_tls_files(const TlsFiles& files);

}  // namespace populace::cluster
