#include "src/service/launch.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "actors/ticker.hpp"
#include "src/rules/validation/validate.hpp"
#include "src/service/memory_limit.hpp"
#include "src/service/random_id.hpp"

namespace populace {
namespace {

/// A stored spawner may name a phase or a weekday that the clock no longer has.
Problems window_problems(const When& when, const ClockOptions& clock) {
  if (when.times.empty() && when.days.empty()) {
    return {};
  }
  return validate(AddSpawner{.definition = {.when = {.times = when.times, .days = when.days}}},
                  clock);
}

Expected<void> check_stored_windows(PartitionRows& home, const ClockOptions& clock) {
  const auto check = [&](const std::string& name, const When& when) -> Expected<void> {
    const auto problems = window_problems(when, clock);
    if (problems.empty()) {
      return {};
    }
    return failure(ErrorCode::invalid_argument,
                   fmt::format("the clock no longer suits {:?}, which is stored; change or remove "
                               "that under the old clock first ({})",
                               name, to_error(problems).message));
  };
  Expected<void> checked;
  for (const auto& row : home.all<OwnerRow>()) {
    const auto& definition = row.plan->definition;
    checked = checked.and_then([&] { return check(definition.name, definition.when); });
  }
  for (const auto& row : home.all<TemplateRow>()) {
    checked = checked.and_then([&] { return check(row.definition.name, row.definition.when); });
  }
  for (const auto& row : home.all<JobRow>()) {
    checked = checked.and_then([&] { return check(row.definition.name, row.definition.when); });
  }
  return checked;
}

/// The system's database may have lost a time zone that a stored schedule names.
Expected<void> check_stored_schedules(PartitionRows& home) {
  const auto stored = home.only<SchedulesRow>();
  const auto problems =
      stored && !stored->schedules.empty()
          ? validate(ApplyWorld{.schedules = stored->schedules, .time_zone = stored->time_zone})
          : Problems{};
  if (problems.empty()) {
    return {};
  }
  return failure(ErrorCode::invalid_argument,
                 "the stored schedules cannot be read here: " + to_error(problems).message);
}

/// The world file's own spawners are about to be replaced, so an outdated window of theirs is only
/// dropped.
void drop_outdated_windows(PartitionRows& home, const ClockOptions& clock) {
  for (auto& row : home.all<OwnerRow>()) {
    const auto& when = row.plan->definition.when;
    if (row.record.origin == Origin::world_file && !window_problems(when, clock).empty()) {
      auto plan = *row.plan;
      plan.definition.when.times.clear();
      plan.definition.when.days.clear();
      row.plan = std::make_shared<const Plan>(std::move(plan));
    }
  }
}

}  // namespace

EnvironmentPtr make_environment(SpawnerOptions valid_options, RunId run,
                                std::shared_ptr<Timekeeper> time, const LaunchSetup& setup) {
  auto settings = std::make_shared<const RunSettings>(
      std::move(valid_options), run, setup.placement,
      [log = setup.log](std::string_view failure) { log.error(failure); });
  return std::make_shared<const Environment>(Environment{.settings = std::move(settings),
                                                         .time = std::move(time),
                                                         .log = setup.log,
                                                         .instruments = setup.instruments,
                                                         .keeps_rows = setup.keeps_rows,
                                                         .order_window = setup.order_window});
}

ApplyWorld take_lists(SpawnerOptions& options) {
  return {.populations = std::exchange(options.populations, {}),
          .bosses = std::exchange(options.bosses, {}),
          .garrisons = std::exchange(options.garrisons, {}),
          .schedules = std::exchange(options.schedules, {}),
          .time_zone = std::exchange(options.time_zone, SpawnerOptions{}.time_zone),
          .caps = std::exchange(options.caps, {}),
          .encounters = std::exchange(options.encounters, {})};
}

SpawnerOptions with_lists(SpawnerOptions options, ApplyWorld lists) {
  options.populations = std::move(lists.populations);
  options.bosses = std::move(lists.bosses);
  options.garrisons = std::move(lists.garrisons);
  options.schedules = std::move(lists.schedules).value();
  options.time_zone = std::move(lists.time_zone).value();
  options.caps = std::move(lists.caps).value();
  options.encounters = std::move(lists.encounters).value();
  return options;
}

Expected<Launched> launch(caf::actor_system& system, SpawnerOptions options, LaunchSetup setup) {
  if (const auto problems = validate(options); !problems.empty()) {
    return tl::unexpected{to_error(problems)};
  }
  auto home_setup = std::move(setup.home_setup).value_or(HomeSetup{});
  auto stored = setup.store && !home_setup.hub ? StoredState::recover(*setup.store)
                                               : std::move(home_setup.stored);
  if (!stored) {
    return tl::unexpected{stored.error()};
  }
  drop_outdated_windows(stored->home, options.clock);
  if (const auto checked = check_stored_windows(stored->home, options.clock).and_then([&] {
        return check_stored_schedules(stored->home);
      });
      !checked) {
    return tl::unexpected{checked.error()};
  }
  if (!options.seed) {
    const auto counters = stored->home.only<CountersRow>();
    options.seed = counters ? counters->seed : random_id();
  }
  if (!options.max_memory_mb) {
    options.max_memory_mb = usable_megabytes();
  }

  // Time never runs back, so a clock that was set back makes no wait longer.
  const auto host_time = setup.virtual_start.value_or(now() + home_setup.clock_offset);
  const auto ahead = std::max(stored->last_time().value_or(host_time), host_time) - host_time;
  auto time = setup.virtual_start
                  ? std::make_shared<Timekeeper>(Timekeeper::Virtual{.start = host_time + ahead})
                  : std::make_shared<Timekeeper>(
                        Timekeeper::Real{.offset = home_setup.clock_offset + ahead});

  auto world_file = take_lists(options);
  const auto last_applied = stored->home.only<WorldFileRow>();
  const bool keeps_world_file = home_setup.keeps_world_file && last_applied;
  if (keeps_world_file) {
    world_file = {.garrisons = last_applied->garrisons};
  }
  auto environment =
      make_environment(std::move(options), RunId{random_id()}, std::move(time), setup);
  auto ticker = spawn_ticker(system, environment);
  const bool commits_on_own_thread = setup.store && !setup.virtual_start;
  auto registry = spawn_registry(system, environment,
                                 {.ticker = ticker,
                                  .store = std::move(setup.store),
                                  .stored = std::move(*stored),
                                  .world_file = std::move(world_file),
                                  .world = std::move(setup.world),
                                  .subscribers = std::move(setup.subscribers),
                                  .commits_on_own_thread = commits_on_own_thread,
                                  .hub = std::move(home_setup.hub),
                                  .keeps_world_file = keeps_world_file});
  return Launched{.registry = std::move(registry),
                  .ticker = std::move(ticker),
                  .environment = std::move(environment),
                  .ahead = ahead};
}

}  // namespace populace
