#pragma once

#include <cstddef>
#include <memory>
#include <populace/error.hpp>
#include <vector>

#include "actors/runtime/log.hpp"
#include "src/cluster/endpoint.hpp"
#include "src/http/access.hpp"
#include "src/http/exchange.hpp"

namespace populace {

/// After chunks are joined and compression is undone.
inline constexpr std::size_t max_body_bytes = std::size_t{16} << 20U;

/// Serves routes behind the access rules and the limits. Destroying it waits for their handlers.
class HttpServer {
 public:
  virtual ~HttpServer() = default;

  /// With the port that was picked.
  [[nodiscard]] virtual Endpoint endpoint() const = 0;
  /// Starts answering, on threads of its own. Until then, connections wait.
  virtual void serve(std::vector<HttpRoute> routes, std::size_t max_connections) = 0;
  /// Takes no more requests, and gives those in progress 2 s to finish.
  virtual void stop() = 0;
  [[nodiscard]] virtual std::size_t open_connections() const = 0;
  /// A server on the same socket, so that connections wait while one gives way to the other.
  [[nodiscard]] virtual std::unique_ptr<HttpServer> successor() const = 0;
};

Expected<std::unique_ptr<HttpServer>> bind_server(const Endpoint& endpoint, AccessRules access,
                                                  Log log);

}  // namespace populace
