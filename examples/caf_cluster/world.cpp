// caf_cluster_world PORT: the game's world, on a CAF node of its own that runs none of populace.
// It hunts without a pause, and succeeds if every zone fills up again after a node is lost.

#include <algorithm>
#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/io/middleman.hpp>
#include <caf/scoped_actor.hpp>
#include <cstdlib>
#include <iostream>
#include <map>
#include <populace/cluster.hpp>
#include <populace/world_link.hpp>

using namespace std::chrono_literals;

namespace {

constexpr int wolves_per_zone = 10;
constexpr std::size_t wolves_in_all = 60;

class Valleys final : public populace::World {
 public:
  std::optional<populace::NewEntity> spawn(const populace::SpawnOrder& order) override {
    doubled = doubled || ++wolves_in_[order.zone] > wolves_per_zone;
    const populace::EntityId wolf{++spawned};
    zone_of[wolf] = order.zone;
    return populace::NewEntity{.entity = wolf};
  }

  void despawn(populace::EntityId wolf) override { --wolves_in_[zone_of.extract(wolf).mapped()]; }

  std::map<populace::EntityId, std::string> zone_of;
  std::uint64_t spawned = 0;
  bool doubled = false;

 private:
  std::map<std::string, int> wolves_in_;
};

class Game {
 public:
  Game(caf::actor_system& system, caf::actor node) : self_{system}, node_{std::move(node)} {
    self_->send(node_, populace::ConnectWorld{});
    self_->send(node_, populace::Call{.command = populace::GetStatus{}});
  }

  /// Hunts for half a second and rests for another half, and then says how things stand.
  void play_a_second() {
    for (int tick = 0; tick < 20; ++tick) {
      if (tick < 10 && !valleys_.zone_of.empty()) {
        const auto oldest = valleys_.zone_of.begin()->first;
        valleys_.despawn(oldest);
        link_.remove_entity(oldest);
      }
      take_messages_until(populace::now() + 50ms);
    }
    std::cout << nodes_ << " nodes, " << valleys_.zone_of.size() << " of " << wolves_in_all
              << " wolves alive, " << valleys_.spawned << " spawned so far\n"
              << std::flush;
    self_->send(node_, populace::Call{.command = populace::GetStatus{}});
  }

  [[nodiscard]] bool has_recovered() const {
    return nodes_ < most_nodes_ && valleys_.zone_of.size() == wolves_in_all;
  }
  [[nodiscard]] bool saw_a_double() const { return valleys_.doubled; }

 private:
  void take_messages_until(populace::Time end) {
    while (populace::now() < end) {
      self_->receive(
          [&](const populace::AttachRequest& request) {
            if (auto attach = link_.attach(request)) {
              self_->send(node_, std::move(*attach));
            }
          },
          [&](const populace::Orders& orders) { link_.carry_out(orders); },
          [&](const populace::Reply& reply) {
            if (const auto* status = std::get_if<populace::Status>(&reply.outcome)) {
              nodes_ = status->nodes.size();
              most_nodes_ = std::max(most_nodes_, nodes_);
            }
          },
          caf::after(10ms) >> [] {});
      if (auto report = link_.take_report()) {
        self_->send(node_, std::move(*report));
      }
    }
  }

  caf::scoped_actor self_;
  caf::actor node_;
  Valleys valleys_;
  populace::WorldLink link_{valleys_};
  std::size_t nodes_ = 0;
  std::size_t most_nodes_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: caf_cluster_world PORT\n";
    return EXIT_FAILURE;
  }
  caf::actor_system_config config;
  // For the message types and the I/O module.
  if (const auto configured = populace::configure_cluster(config, {}); !configured) {
    std::cerr << configured.error().message << '\n';
    return EXIT_FAILURE;
  }
  caf::actor_system system{config};
  const auto port = static_cast<std::uint16_t>(std::stoi(argv[1]));
  const auto node = system.middleman().remote_actor("127.0.0.1", port);
  if (!node) {
    std::cerr << "no node answers on port " << port << '\n';
    return EXIT_FAILURE;
  }

  Game game{system, *node};
  for (int second = 0; second < 60 && !game.has_recovered(); ++second) {
    game.play_a_second();
  }
  const bool held = game.has_recovered() && !game.saw_a_double();
  std::cout << (held ? "The population held, with no double.\n" : "The population did not hold.\n");
  return held ? EXIT_SUCCESS : EXIT_FAILURE;
}
