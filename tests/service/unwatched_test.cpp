#include <array>
#include <gtest/gtest.h>
#include <populace/json.hpp>

#include "tests/faults/dice.hpp"
#include "tests/service/rig.hpp"

namespace populace::test {
namespace {

SpawnerDefinition random_spawner(Dice& dice) {
  SpawnerDefinition spawner{.name = "it", .count = dice.between(1, 5), .radius = 10};
  if (dice.chance(0.7)) {
    spawner.when.times = {
        dice.one_of(std::array{"night", "morning", "05:30-07:10", "04:00-03:00"})};
  }
  if (dice.chance(0.3)) {
    spawner.when.days = {"monday", dice.one_of(std::array{"tuesday", "friday"})};
  }
  if (dice.chance(0.4)) {
    (dice.chance(0.5) ? spawner.when.flags : spawner.when.unless) = {"omen"};
  }
  const std::array<Respawn, 4> rules{RespawnAt::never, RespawnAfter{.game_hours = 17.5},
                                     RespawnAfter{.days = 2}, RespawnAt::next_window};
  if (dice.chance(0.7)) {
    spawner.respawn = rules.at(dice.between(0, spawner.when == When{} ? 2 : 3));
  } else {
    spawner.respawn_seconds = static_cast<double>(dice.between(1, 5000));
    spawner.respawn_jitter_seconds = 100;
  }
  if (dice.chance(0.3)) {
    spawner.forget_after_seconds = static_cast<double>(dice.between(1, 5000));
  }
  spawner.chance = dice.one_of(std::array{1.0, 0.6});
  spawner.proximity = dice.chance(0.5) ? Proximity{PlayerIn::zone} : PlayerWithin{.load = 50};
  return spawner;
}

/// Players visit a spawner, fight and leave it for long. Answers all that could be seen of it.
std::vector<std::string> story(std::uint64_t seed, bool watched) {
  Dice dice{seed};
  Rig rig{{.seed = seed}};
  rig->add_spawner(random_spawner(dice)).value();
  std::vector<std::string> seen;
  const auto look = [&] { seen.push_back(to_json_line(Outcome{rig->explain("it").value()})); };
  const auto pass = [&](std::int64_t minutes) {
    for (; watched && minutes > 0; --minutes) {
      rig.pass(1min);
      rig->explain("it").value();
    }
    rig.pass(1min * minutes);
  };

  for (int visit = 0; visit < 4; ++visit) {
    rig->move_player({.player = "ann"});
    look();
    pass(dice.between(0, 20));
    for (const auto entity : rig.alive("it")) {
      if (dice.chance(0.5)) {
        rig.kill(entity, dice.chance(0.8));
      }
    }
    rig->remove_player("ann");
    for (int spell = 0; spell < 3; ++spell) {
      pass(dice.between(1, dice.chance(0.2) ? 200 : 20));
      if (dice.chance(0.5)) {
        rig->call(SetFlag{.flag = "omen", .value = dice.chance(0.5)}).value();
      } else if (dice.chance(0.2)) {
        rig->call(SetSpeed{dice.one_of(std::array{0.0, 1.0, 2.5})}).value();
      }
    }
    look();
  }
  for (const auto& event : rig.events) {
    seen.push_back(to_json_line(event));
  }
  return seen;
}

TEST(Unwatched, ASpawnerEndsInTheSameStateAsOneThatIsAskedEveryMinute) {
  std::size_t restored = 0;
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    const auto unwatched = story(seed, false);
    const auto watched = story(seed, true);
    for (std::size_t line = 0; line < std::min(watched.size(), unwatched.size()); ++line) {
      ASSERT_EQ(unwatched[line], watched[line]) << "seed " << seed << ", line " << line;
      restored += watched[line].find(R"("restored":true)") == std::string::npos ? 0 : 1;
    }
    ASSERT_EQ(unwatched.size(), watched.size()) << "seed " << seed;
  }
  EXPECT_GT(restored, 50);
}

}  // namespace
}  // namespace populace::test
