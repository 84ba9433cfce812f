// cluster_game_server [DATABASE_URL]: one of a game's CAF nodes, which embeds populace if it is
// given a database. It prints its port, and then answers each line of its input with a number:
//
//   connect PORT   the peers that it has connected to
//   ping           those of them that answer
//   nodes          the nodes of populace's cluster

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/event_based_actor.hpp>
#include <caf/init_global_meta_objects.hpp>
#include <caf/io/middleman.hpp>
#include <caf/scoped_actor.hpp>
#include <cstdlib>
#include <iostream>
#include <populace/cluster.hpp>
#include <string>
#include <vector>

using namespace std::chrono_literals;

namespace {

caf::behavior add(std::int32_t amount) {
  return {[amount](std::int32_t number) { return number + amount; }};
}

void answer_input(caf::actor_system& system, const caf::actor& node) {
  const caf::scoped_actor self{system};
  const auto ignore = [](const caf::error&) {};
  std::vector<caf::actor> peers;
  for (std::string command; std::cin >> command;) {
    std::size_t answer = 0;
    if (std::uint16_t port = 0; command == "connect" && std::cin >> port) {
      if (auto peer = system.middleman().remote_actor("127.0.0.1", port)) {
        peers.push_back(std::move(*peer));
      }
      answer = peers.size();
    } else if (command == "ping") {
      for (const auto& peer : peers) {
        self->request(peer, 30s, 0).receive([&](std::int32_t one) { answer += one; }, ignore);
      }
    } else {
      self->request(node, 30s, populace::GetStatus{})
          .receive([&](const populace::Status& status) { answer = status.nodes.size(); }, ignore);
    }
    std::cout << answer << '\n' << std::flush;
  }
}

}  // namespace

int main(int argc, char** argv) {
  const bool embeds = argc > 1;
  const populace::ClusterOptions cluster{.database = embeds ? argv[1] : "", .lease = 2s};
  caf::actor_system_config config;
  if (!embeds) {
#if CAF_MAJOR_VERSION > 0
    caf::core::init_global_meta_objects();
    caf::io::middleman::init_global_meta_objects();
#endif
    config.load<caf::io::middleman>();
  } else if (!populace::configure_cluster(config, cluster)) {
    return EXIT_FAILURE;
  }
  caf::actor_system system{config};
  const auto node = embeds ? populace::start_node(system, {}, cluster) : caf::actor{};
  const auto port = system.middleman().publish(system.spawn(add, 1), 0, "127.0.0.1");
  std::cout << (node && port ? *port : 0) << '\n' << std::flush;
  answer_input(system, node.value_or(caf::actor{}));
  std::quick_exit(EXIT_SUCCESS);
}
