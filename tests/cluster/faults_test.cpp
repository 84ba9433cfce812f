// Seeded runs of a whole cluster, in which wires are slow, cut and broken, and nodes come and go.

#include <algorithm>
#include <cstdlib>
#include <gtest/gtest.h>

#include "tests/actors/support/transcript.hpp"
#include "tests/cluster/checking_game.hpp"

namespace populace::cluster {
namespace {

using namespace std::chrono_literals;

class FaultRun {
 public:
  explicit FaultRun(std::uint64_t seed) : cluster_{CheckingGame::world_file(zones_), seed} {
    for (int node = 0; node < 3; ++node) {
      add_node();
    }
    for (auto* game : games_) {
      game->connect(any_node());
    }
  }

  void play() {
    for (const auto end = cluster_.now() + 15s; cluster_.now() < end; step()) {
      if (dice().chance(0.04)) {
        strike();
      }
      for (auto* game : games_) {
        play(*game);
      }
    }
  }

  /// Once the faults have stopped.
  void audit() {
    const auto is_quiet = [&] {
      return removals_.empty() && std::ranges::all_of(games_, &CheckingGame::is_full) &&
             std::ranges::all_of(cluster_.living(),
                                 [&](auto* node) { return has_heard_all(*node); });
    };
    for (const auto end = cluster_.now() + 30s; !is_quiet() && cluster_.now() < end;) {
      step();
    }
    ASSERT_TRUE(is_quiet());
    for (const auto* node : cluster_.living()) {
      check_events(*node);
    }
    check_index();
  }

  [[nodiscard]] std::string log() const { return cluster_.log(); }

 private:
  /// A death that is told by a command with no ticket, at any node, until one has answered it.
  struct Removal {
    EntityId entity{};
    const VirtualNode* node = nullptr;
    std::shared_ptr<std::optional<Outcome>> outcome{};
  };

  test::Dice& dice() { return cluster_.dice(); }
  VirtualNode& any_node() { return *dice().one_of(cluster_.living()); }

  void add_node() {
    cluster_.add_node({dice().one_of(zones_), dice().one_of(zones_)}).longest_delay =
        dice().one_of(std::vector<Duration>{0ms, 60ms, 250ms});
  }

  void step() {
    for (auto* game : games_) {
      if (!game->node().front) {
        game->connect(any_node());
      }
      game->report();
    }
    std::erase_if(removals_, [](const Removal& removal) {
      return removal.outcome && *removal.outcome &&
             !std::holds_alternative<Error>(**removal.outcome);
    });
    for (auto& [entity, node, outcome] : removals_) {
      if (!outcome || *outcome || !node->front) {
        node = &any_node();
        outcome = cluster_.call(*node, RemoveEntity{.entity = entity});
      }
    }
    cluster_.step();
  }

  void play(CheckingGame& game) {
    if (game.alive.empty() || !dice().chance(0.3)) {
      return;
    }
    const auto entity = dice().one_of(game.alive).first;
    if (dice().chance(0.2) && times_heard<Spawned>(game.node(), entity) > 0) {
      game.kill_unreported(entity);
      removals_.push_back({.entity = entity});
    } else {
      game.kill(entity);
    }
  }

  void strike() {
    auto& node = any_node();
    const auto until = cluster_.now() + dice().up_to(2 * VirtualCluster::lease);
    const std::vector<std::function<void()>> faults{
        [&] { node.cut_until = until; },
        [&] { node.cut_until = node.unrenewed_until = until; },
        [&] { break_wire(node); },
        [&] {
          VirtualCluster::kill(node);
          add_node();
        },
        [&] {
          cluster_.call(node, DrainNode{});
          add_node();
        },
        [&] { dice().one_of(games_)->connect(node); },
        [&] { dice().one_of(games_)->restart(); },
    };
    dice().one_of(faults)();
    cluster_.settle();
  }

  /// One end hears of it at once, or a packet is lost.
  void break_wire(const VirtualNode& node) {
    if (!node.wire || node.hub) {
      return;
    }
    auto& wire = *node.wire;
    auto& packets = dice().chance(0.5) ? wire.up : wire.down;
    if (!packets.empty() && dice().chance(0.5)) {
      packets.pop_front();
    } else {
      (dice().chance(0.5) ? wire.near : wire.far) = {};
    }
  }

  template <class SomeEvent>
  static std::int64_t times_heard(const VirtualNode& node, EntityId entity) {
    return std::ranges::count_if(node.events, [&](const Event& event) {
      const auto* some = std::get_if<SomeEvent>(&event);
      return some != nullptr && some->entity == entity;
    });
  }

  [[nodiscard]] bool has_heard_all(const VirtualNode& node) const {
    return std::ranges::all_of(games_, [&](const CheckingGame* game) {
      return std::ranges::all_of(game->alive, [&](const auto& entry) {
        return times_heard<Spawned>(node, entry.first) > 0;
      });
    });
  }

  void check_events(const VirtualNode& node) {
    const auto& others = cluster_.living().front()->events;
    for (std::size_t index = 0; index < node.events.size(); ++index) {
      const auto& event = node.events[index];
      ASSERT_EQ(std::visit([](const EventHeader& header) { return header.seq; }, event), index + 1);
      ASSERT_TRUE(index >= others.size() || others[index] == event) << "at seq " << index + 1;
    }
    for (const auto* game : games_) {
      for (const auto entity : game->killed) {
        EXPECT_EQ(times_heard<Spawned>(node, entity), 1) << number(entity);
        EXPECT_EQ(times_heard<Removed>(node, entity), 1) << number(entity);
      }
      for (const auto& [entity, order] : game->alive) {
        EXPECT_EQ(times_heard<Spawned>(node, entity), 1) << number(entity);
        EXPECT_EQ(times_heard<Removed>(node, entity), 0) << number(entity);
      }
    }
  }

  void check_index() {
    std::vector<std::pair<std::string, std::shared_ptr<std::optional<Outcome>>>> answers;
    for (const auto* game : games_) {
      for (const auto& [entity, order] : game->alive) {
        answers.emplace_back(std::to_string(number(order.spawner)),
                             cluster_.call(game->node(), TryGetSpawnerOf{entity}));
      }
      for (const auto entity : game->killed) {
        answers.emplace_back("null", cluster_.call(any_node(), TryGetSpawnerOf{entity}));
      }
    }
    for (const auto& [expected, outcome] : answers) {
      while (!*outcome) {
        step();
      }
      EXPECT_EQ(test::in_words(**outcome), expected);
    }
  }

  std::vector<std::string> zones_{"a", "b", "c", "d"};
  VirtualCluster cluster_;
  CheckingGame first_{cluster_, {"a", "b"}, EntityId{1000}};
  CheckingGame second_{cluster_, {"c", "d"}, EntityId{2000}};
  std::vector<CheckingGame*> games_{&first_, &second_};
  std::vector<Removal> removals_;
};

std::uint64_t number_in_environment(const char* name, std::uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text == nullptr ? otherwise : std::stoull(text);
}

// POPULACE_FAULT_SEEDS=10000 runs more. POPULACE_FIRST_FAULT_SEED=N starts at one that failed.
TEST(ClusterFaults, LeaveNoDoubleNoEarlyRespawnNoLostEventAndNoEmptySlot) {
  const auto first = number_in_environment("POPULACE_FIRST_FAULT_SEED", 1);
  const auto seeds = number_in_environment("POPULACE_FAULT_SEEDS", 20);
  for (auto seed = first; seed < first + seeds; ++seed) {
    FaultRun run{seed};
    run.play();
    run.audit();
    ASSERT_FALSE(HasFailure()) << "seed " << seed << "\n" << run.log();
  }
}

}  // namespace
}  // namespace populace::cluster
