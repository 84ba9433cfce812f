// What the C interface costs, against the same game on SpawnerService. Where C takes or gives JSON
// text, so does the game in C++.

#include <cstdint>
#include <nlohmann/json.hpp>
#include <populace/json.hpp>
#include <populace/populace.h>
#include <populace/spawner_service.hpp>
#include <stdexcept>
#include <string>

#include "bench/counting_world.hpp"
#include "bench/measure.hpp"
#include "src/config/world_file.hpp"

namespace populace::bench {
namespace {

constexpr std::int64_t entities = 10'000;
constexpr std::uint64_t reports_per_tick = 100;
constexpr std::int64_t tick_milliseconds = 50;
constexpr int ticks = 200;
constexpr int rounds = 21;

SpawnerOptions wolves() { return plain_world(entities, 0.05); }

class CppGame {
 public:
  explicit CppGame(bool hears_events)
      : spawners_{SpawnerService::create(
                      wolves(), world_,
                      {.placement = std::make_shared<SpawnPlacementPolicy>(), .start = Time{}})
                      .value()} {
    if (hears_events) {
      spawners_.on_event([this](const Event& event) {
        line_.clear();
        append_json_line(line_, event);
      });
    }
  }

  [[nodiscard]] std::uint64_t spawned() const { return world_.spawned; }
  void poll(std::int64_t now) { spawners_.poll(Time{Duration{now}}); }
  void remove(std::uint64_t entity) { spawners_.remove_entity(EntityId{entity}); }

  void update(std::uint64_t entity, double x) {
    spawners_.update_entity({.entity = EntityId{entity}, .x = x, .z = 1, .y = 0, .facing = 0});
  }

  void update(std::uint64_t entity, const char* state) {
    spawners_.update_entity({.entity = EntityId{entity}, .state = nlohmann::json::parse(state)});
  }

  void move(const char* player, double x) {
    spawners_.move_player({.player = player, .zone = "7", .x = x});
  }

  void command(const char* json) {
    line_ = to_json_line(spawners_.execute(command_from_json(json).value()));
  }

 private:
  CountingWorld world_;
  SpawnerService spawners_;
  std::string line_;
};

class CGame {
 public:
  explicit CGame(bool hears_events) {
    const auto world = format_world_file(wolves());
    const std::int64_t start = 0;
    populace_config config{};
    config.size = sizeof config;
    config.world_text = world.c_str();
    config.start = &start;
    config.context = &spawned_;
    config.spawn = [](void* spawned, const populace_order*, populace_pose*) {
      return ++*static_cast<std::uint64_t*>(spawned);
    };
    config.despawn = [](void*, std::uint64_t) {};
    config.place = [](void*, const populace_candidate*, populace_pose*) { return true; };
    if (hears_events) {
      config.event = [](void*, const populace_event*) {};
    }
    check(populace_create(&config, &spawners_));
  }
  CGame(const CGame&) = delete;
  CGame& operator=(const CGame&) = delete;
  ~CGame() { populace_destroy(spawners_); }

  [[nodiscard]] std::uint64_t spawned() const { return spawned_; }
  void poll(std::int64_t now) { check(populace_poll(spawners_, now)); }

  void remove(std::uint64_t entity) {
    check(populace_remove_entity(spawners_, entity, true, nullptr));
  }

  void update(std::uint64_t entity, double x) {
    const populace_pose pose{.x = x, .z = 1, .y = 0, .facing = 0};
    check(populace_update_entity(spawners_, entity, &pose, nullptr));
  }

  void update(std::uint64_t entity, const char* state) {
    check(populace_update_entity(spawners_, entity, nullptr, state));
  }

  void move(const char* player, double x) {
    const populace_pose pose{.x = x, .z = 0, .y = 0, .facing = 0};
    check(populace_move_player(spawners_, player, "7", 0, &pose));
  }

  void command(const char* json) {
    const char* result = nullptr;
    check(populace_command(spawners_, json, &result));
  }

 private:
  void check(populace_status status) const {
    if (status != POPULACE_OK) {
      throw std::runtime_error{populace_error(spawners_)};
    }
  }

  std::uint64_t spawned_ = 0;
  populace_service* spawners_ = nullptr;
};

/// Each call plays more ticks, with `report(game, n)` for n = 1, 2, ... between the polls.
template <class Game>
std::function<void()> player_of(Game& game, const auto& report) {
  game.poll(0);
  return [&game, &report, now = std::int64_t{0}, reports = std::uint64_t{0}]() mutable {
    for (int tick = 0; tick < ticks; ++tick) {
      for (std::uint64_t i = 0; i < reports_per_tick; ++i) {
        report(game, ++reports);
      }
      game.poll(now += tick_milliseconds);
    }
  };
}

double c_against_cpp(const auto& report, bool hears_events = false) {
  CGame c{hears_events};
  CppGame cpp{hears_events};
  const auto seconds = median_seconds({player_of(c, report), player_of(cpp, report)}, rounds);
  if (c.spawned() != cpp.spawned() || c.spawned() < entities) {
    throw std::logic_error{"the two games did not play alike"};
  }
  return seconds[0] / seconds[1];
}

int run() {
  const auto kill = [](auto& game, std::uint64_t n) { game.remove(n); };
  const auto walk = [](auto& game, std::uint64_t n) {
    game.update(n % entities + 1, static_cast<double>(n));
  };
  const auto wound = [](auto& game, std::uint64_t n) {
    game.update(n % entities + 1, fmt::format(R"({{"hp":{},"mood":"angry"}})", n).c_str());
  };
  const auto move = [](auto& game, std::uint64_t n) {
    game.move(std::to_string(n % reports_per_tick).c_str(), static_cast<double>(n));
  };
  const auto ask = [](auto& game, std::uint64_t /*n*/) {
    game.command(R"({"do":"explain","spawner":"7"})");
  };

  constexpr double target = 1.2;
  Scorecard card;
  card.at_most("C against C++: a death and its respawn", c_against_cpp(kill), target);
  card.at_most("the same, with every event as JSON", c_against_cpp(kill, true), target);
  card.at_most("an update of a pose", c_against_cpp(walk), target);
  card.at_most("an update of a state, from JSON", c_against_cpp(wound), target);
  card.at_most("a player's move", c_against_cpp(move), target);
  card.at_most("a command and its result, as JSON", c_against_cpp(ask), target);
  return card.exit_status();
}

}  // namespace
}  // namespace populace::bench

int main() { return populace::bench::run(); }
