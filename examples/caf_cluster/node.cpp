// caf_cluster_node DATABASE_URL: one of a game's CAF nodes, with populace embedded. It prints the
// port on which the game's other nodes reach populace, and runs until its standard input ends.

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/io/middleman.hpp>
#include <caf/scoped_actor.hpp>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <populace/cluster.hpp>

using namespace std::chrono_literals;

namespace {

/// Every node starts with the same.
populace::SpawnerOptions six_valleys() {
  populace::SpawnerOptions options;
  for (const std::string zone : {"ash", "beech", "cedar", "elm", "fir", "oak"}) {
    options.populations.push_back({.name = zone + "-wolves",
                                   .zone = zone,
                                   .count = 10,
                                   .radius = 50,
                                   .kind = "wolf",
                                   .respawn_seconds = 0.2});
  }
  return options;
}

int fail(const std::string& message) {
  std::cerr << message << '\n';
  return EXIT_FAILURE;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    return fail("usage: caf_cluster_node DATABASE_URL");
  }
  const populace::ClusterOptions cluster{.database = argv[1], .lease = 2s};
  caf::actor_system_config config;
  if (const auto configured = populace::configure_cluster(config, cluster); !configured) {
    return fail(configured.error().message);
  }
  caf::actor_system system{config};
  const auto node = populace::start_node(system, six_valleys(), cluster);
  if (!node) {
    return fail(node.error().message);
  }

  const auto port = system.middleman().publish(*node, 0, "127.0.0.1");
  std::cout << (port ? *port : 0) << '\n' << std::flush;
  std::cin.ignore(std::numeric_limits<std::streamsize>::max());

  const caf::scoped_actor self{system};
  self->request(*node, 30s, populace::DrainNode{}).receive([] {}, [](const caf::error&) {});
  self->send_exit(*node, caf::exit_reason::user_shutdown);
  return port ? EXIT_SUCCESS : fail("no port could be opened");
}
