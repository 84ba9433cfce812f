// What `around_players` costs as the players multiply, and a cap as its spawners do.

#include <cmath>
#include <stdexcept>
#include <utility>

#include "bench/measure.hpp"
#include "bench/polled_game.hpp"

namespace populace::bench {
namespace {

using namespace std::chrono_literals;

constexpr int moves = 20'000;
constexpr int respawns = 20'000;

/// Players on a grid, too far apart to share their entities, who take turns to walk east.
class RoamedWorld {
 public:
  explicit RoamedWorld(int players) : players_{players}, game_{options()} {
    walk(players * strides_to_leave_all_behind);
  }

  void walk(int strides) {
    const int side = static_cast<int>(std::sqrt(players_));
    for (; strides > 0; --strides) {
      const auto [turn, player] = std::div(strides_++, players_);
      const auto [row, column] = std::div(player, side);
      game_.service.move_player({.player = std::to_string(player),
                                 .x = column * spacing + turn * stride,
                                 .z = row * spacing});
      game_.poll();
    }
  }

  [[nodiscard]] double entities_per_player() {
    return static_cast<double>(game_.service.explain("swarm").value().alive) / players_;
  }

 private:
  static constexpr double spacing = 400;
  static constexpr double stride = 8;
  static constexpr int strides_to_leave_all_behind = 20;
  static constexpr AroundPlayers ring{.min_distance = 24, .max_distance = 64, .per_player = 20};

  [[nodiscard]] SpawnerOptions options() const {
    return {
        .seed = 1,
        .populations = {
            {.name = "swarm", .count = 2 * ring.per_player * players_, .around_players = ring}}};
  }

  int players_;
  int strides_ = 0;
  PolledGame game_;
};

/// Spawners of one entity each, under a cap with room for half of them. The others queue.
class CappedWorld {
 public:
  explicit CappedWorld(int spawners) : room_{spawners / 2}, game_{options(spawners)} {
    game_.poll();
  }

  /// Kills the oldest entity, again and again.
  void hunt() {
    for (int respawn = 0; respawn < respawns; ++respawn) {
      game_.service.remove_entity(EntityId{++killed_});
      game_.poll(1ms);
    }
    if (std::cmp_not_equal(game_.world.spawned - killed_, room_)) {
      throw std::logic_error{"the cap is not just full"};
    }
  }

 private:
  [[nodiscard]] SpawnerOptions options(int spawners) const {
    SpawnerOptions made{.seed = 1, .caps = {{"all", room_}}};
    for (int index = 0; index < spawners; ++index) {
      made.populations.push_back(
          {.name = std::to_string(index), .respawn_seconds = 0.01, .cap = "all"});
    }
    return made;
  }

  std::int64_t room_;
  std::uint64_t killed_ = 0;
  PolledGame game_;
};

}  // namespace
}  // namespace populace::bench

int main() {
  using namespace populace::bench;
  Scorecard card;
  {
    RoamedWorld few{200};
    RoamedWorld many{2'000};
    const auto walks = median_seconds({[&] { few.walk(moves); }, [&] { many.walk(moves); }}, 5);
    card.at_least("entities around each of 2,000 players", many.entities_per_player(), 20);
    Scorecard::note("a move among 200 roaming players, in microseconds", walks[0] / moves * 1e6);
    card.at_most("a move among 2,000 against 200", walks[1] / walks[0], 2);
  }
  CappedWorld few{100};
  CappedWorld many{10'000};
  const auto hunts = median_seconds({[&] { few.hunt(); }, [&] { many.hunt(); }}, 5);
  Scorecard::note("a respawn among 100 spawners under one cap, in microseconds",
                  hunts[0] / respawns * 1e6);
  card.at_most("a respawn among 10,000 against 100", hunts[1] / hunts[0], 2);
  return card.exit_status();
}
