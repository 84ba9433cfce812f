#include "src/simulate/command_checks.hpp"

#include <fmt/core.h>
#include <populace/limits.hpp>

#include "src/config/duration.hpp"
#include "src/rules/validation/checker.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

void check_balancing(Checker& check, const Hunt& hunt) {
  // A player's name, with its number, must fit into `by`.
  constexpr auto longest_name = limits::by_bytes - 16;
  constexpr double least_speed = 0.001;
  const FieldPath path;
  check.named(hunt.name, path / "name");
  check.require(hunt.name.size() <= longest_name, path / "name",
                fmt::format("must be at most {} bytes long", longest_name));
  check.whole(hunt.players, 0, Hunt::most_players, path / "players");
  check.name_length(hunt.zone, path / "zone");
  check_each(check, hunt.kinds, path / "kinds",
             [](Checker& same, const std::string& kind, const FieldPath& at) {
               same.name_length(kind, at);
             });
  check.name_length(hunt.with_tag.value_or(""), path / "tag");
  check.between(hunt.speed, least_speed, limits::coordinate, path / "speed");
  check.delay(hunt.kill_seconds, path / "kill_seconds");
  check.place(hunt, path);
}

void check_balancing(Checker& check, const Expect& expect) {
  const FieldPath path;
  const auto subjects =
      (expect.spawner ? 1 : 0) + (expect.kind ? 1 : 0) + (expect.with_tag ? 1 : 0);
  check.require(subjects == 1, path / "spawner", "give exactly one of spawner, kind and tag");
  const auto alive = path / "alive";
  const auto [least, most] = expect.range();
  if (std::holds_alternative<std::int64_t>(expect.alive)) {
    check.whole(*least, 0, large_quantity, alive);
  } else if (check.require(least || most, alive, "needs min or max") &&
             check.whole(least.value_or(0), 0, large_quantity, alive / "min")) {
    check.whole(most.value_or(large_quantity), least.value_or(0), large_quantity, alive / "max");
  }
}

}  // namespace

Problems check_command(const Command& command, const ClockOptions& clock) {
  auto problems = validate(command, clock);
  const auto* removal = std::get_if<RemoveEntity>(&command);
  if (removal && (removal->ticket || removal->seconds_ago != 0)) {
    problems.push_back({.path = removal->ticket ? "ticket" : "seconds_ago",
                        .cause = "is for the simulated world to fill in"});
  }
  return problems;
}

Problems check_command(const WorldCommand& command, const ClockOptions& /*clock*/) {
  if (const auto* change = std::get_if<Change>(&command)) {
    return validate(UpdateEntity{
        .entity = EntityId{1}, .x = change->x, .z = change->z, .state = change->state});
  }
  const auto& kill = std::get<Kill>(command);
  auto problems = validate(RemoveEntity{.entity = EntityId{1}, .by = kill.by});
  if (kill.count.value_or(0) < 0) {
    problems.push_back(
        {.path = "count", .cause = fmt::format("must be at least 0, but is {}", *kill.count)});
  }
  return problems;
}

Problems check_command(const DeploymentCommand& command, const ClockOptions& /*clock*/) {
  const auto* crash = std::get_if<Restart>(&command);
  if (const auto down = checked_duration(crash != nullptr ? crash->down_seconds : 0); !down) {
    return {{.path = "down_seconds", .cause = down.error().message}};
  }
  return {};
}

Problems check_command(const BalancingCommand& command, const ClockOptions& /*clock*/) {
  Checker check;
  std::visit([&](const auto& some) { check_balancing(check, some); }, command);
  return check.take_problems();
}

}  // namespace populace
