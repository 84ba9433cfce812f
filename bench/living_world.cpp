// What a player's move costs as the world grows, and what a world costs that nobody watches.

#include <cmath>

#include "bench/measure.hpp"
#include "bench/polled_game.hpp"

namespace populace::bench {
namespace {

using namespace std::chrono_literals;

constexpr double spacing = 100;
constexpr int moves = 50'000;
constexpr int polls_in_a_game_day = 1440 * 20;

/// One zone of spawners on a grid. Half of them keep to the night.
class GridWorld {
 public:
  GridWorld(int spawners, bool by_proximity)
      : side_{static_cast<int>(std::sqrt(spawners))}, game_{options(spawners, by_proximity)} {
    game_.poll();
  }

  /// A player strolls through the middle, loading and unloading spawners on the way.
  void stroll() {
    const double middle = side_ * spacing / 2;
    for (int move = 0; move < moves; ++move) {
      const double angle = 0.002 * ++strides_;
      const double radius = 25 * spacing;
      game_.service.move_player({.player = "ada",
                                 .x = middle + radius * std::cos(angle),
                                 .z = middle + radius * std::sin(angle)});
      game_.poll();
    }
  }

  void pass_a_game_day() {
    for (int poll = 0; poll < polls_in_a_game_day; ++poll) {
      game_.poll(50ms);
    }
  }

 private:
  [[nodiscard]] SpawnerOptions options(int spawners, bool by_proximity) const {
    SpawnerOptions made{.seed = 1};
    for (int index = 0; index < spawners; ++index) {
      const auto [row, column] = std::div(index, side_);
      auto& spawner = made.populations.emplace_back(SpawnerDefinition{
          .name = std::to_string(index), .count = 3, .x = column * spacing, .z = row * spacing});
      spawner.radius = 20;
      if (by_proximity) {
        spawner.proximity = PlayerWithin{.load = 120};
      }
      if (index % 2 == 1) {
        spawner.when.times = {"night"};
      }
    }
    return made;
  }

  int side_;
  int strides_ = 0;
  PolledGame game_;
};

}  // namespace
}  // namespace populace::bench

int main() {
  using namespace populace::bench;
  GridWorld empty{0, true};
  GridWorld small{10'000, true};
  GridWorld large{100'000, true};
  GridWorld always_loaded{100'000, false};

  const auto days =
      median_seconds({[&] { empty.pass_a_game_day(); }, [&] { large.pass_a_game_day(); },
                      [&] { always_loaded.pass_a_game_day(); }},
                     5);
  const auto strolls = median_seconds({[&] { small.stroll(); }, [&] { large.stroll(); }}, 5);

  Scorecard card;
  Scorecard::note("a move among 10,000 spawners, in microseconds", strolls[0] / moves * 1e6);
  card.at_most("a move among 100,000 spawners against 10,000", strolls[1] / strolls[0], 2);
  Scorecard::note("a game day of 100,000 unwatched spawners, in milliseconds", days[1] * 1e3);
  card.at_most("that against a world with no spawners", days[1] / days[0], 2);
  Scorecard::note("the same day with all of them loaded, in milliseconds", days[2] * 1e3);
  return card.exit_status();
}
