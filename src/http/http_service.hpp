#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <populace/cluster_options.hpp>
#include <populace/options.hpp>
#include <populace/store.hpp>
#include <populace/time.hpp>

#include "src/http/backup_route.hpp"
#include "src/http/server.hpp"

namespace populace {

struct HttpServiceSetup {
  std::filesystem::path world_file{};  ///< read again at a reload
  SpawnerOptions world{};
  std::shared_ptr<Store> store{};  ///< a node only reads it, for the page
  MakeBackup make_backup{};
  std::optional<ClusterOptions> cluster{};
  std::shared_ptr<spdlog::logger> logger{};
  std::optional<std::size_t> threads{};
  bool demo = false;
  std::optional<Duration> lifetime{};  ///< of the demo's entities, on average
  std::size_t max_connections = 256;   ///< a quarter may be event streams, and a quarter worlds
  Duration world_timeout = std::chrono::seconds{30};
};

/// The actors with every route in front of them. Destroying it stops both cleanly.
class HttpService {
 public:
  virtual ~HttpService() = default;

  /// Reads the world file again, and logs what came of it.
  virtual void reload() = 0;
  /// Has the other nodes of a cluster take over all that this one runs, if they can.
  virtual void drain() = 0;
  /// To be called about once a second. It fails if the actors have.
  virtual Expected<void> keep_house() = 0;
};

/// Returns once the world file is applied and `server` answers.
Expected<std::unique_ptr<HttpService>> start_http_service(std::unique_ptr<HttpServer> server,
                                                          HttpServiceSetup setup);

}  // namespace populace
