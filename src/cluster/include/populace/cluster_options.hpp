#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <populace/time.hpp>
#include <string>
#include <vector>

namespace populace {

/// PEM files, for mutual TLS between nodes.
struct TlsFiles {
  std::filesystem::path certificate{};
  std::filesystem::path key{};        ///< with no passphrase
  std::filesystem::path authority{};  ///< whoever has a certificate from it is trusted as a node
};

struct ClusterOptions {
  std::string database{};              ///< a `postgresql://` URL, the same on every node
  std::string listen = "127.0.0.1:0";  ///< HOST:PORT, for the other nodes; port 0 picks a free one
  std::string advertise{};             ///< HOST:PORT as they reach it, if not `listen`
  std::vector<std::string> zones{};    ///< these and their instances run here while this node does
  /// How long a node that is lost keeps its zones; 0.5 s to 1 hour, the same on every node.
  Duration lease = std::chrono::seconds{5};
  std::optional<TlsFiles> tls{};  ///< needed anywhere but on loopback
  /// Told `false` once the node has gone a whole lease with no home, so that its worlds can turn to
  /// another node, and `true` when it has one again. It runs on an actor's thread.
  std::function<void(bool in_touch)> on_contact{};
};

}  // namespace populace
