#include "src/cli/simulate_plan.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <iterator>
#include <limits>
#include <ostream>
#include <set>
#include <utility>

#include "messages/text.hpp"
#include "src/config/json_file.hpp"
#include "src/config/world_reading.hpp"
#include "src/import/output_check.hpp"
#include "src/simulate/scenario_review.hpp"
#include "src/simulate/wording.hpp"

namespace populace {
namespace {

/// The scenario, and every file of the worlds that it reloads.
std::vector<std::filesystem::path> scenario_files(const std::filesystem::path& file,
                                                  const Scenario& scenario) {
  std::set<std::string> reloaded;
  for (const auto& step : scenario) {
    if (const auto* reload = step.get_if<DeploymentCommand, ReloadFile>()) {
      reloaded.insert(reload->file);
    }
  }
  std::vector files{file};
  for (const auto& world : reloaded) {
    files.emplace_back(world);
    if (const auto reading = read_world(world)) {
      files.insert(files.end(), reading->files.begin(), reading->files.end());
    }
  }
  return files;
}

Expected<void> check_files(const SimulateArguments& arguments,
                           std::vector<std::filesystem::path> inputs, const Scenario& scenario,
                           const Console& console) {
  std::vector<OutputFile> outputs;
  if (console.out_path != nullptr) {
    outputs.push_back({.path = console.out_path, .content = "standard output"});
  }
  if (arguments.events && arguments.events != "-") {
    outputs.push_back({.path = *arguments.events, .content = "the events"});
  }
  if (arguments.report) {
    outputs.push_back({.path = *arguments.report, .content = "the report"});
  }
  if (arguments.csv) {
    outputs.push_back({.path = *arguments.csv, .content = "the table"});
  }
  if (arguments.scenario) {
    std::ranges::move(scenario_files(*arguments.scenario, scenario), std::back_inserter(inputs));
  }
  return check_outputs(outputs, inputs);
}

/// Adds the files that it reads to `inputs`.
Expected<SimulationPlan> plan_for(const std::filesystem::path& world_file,
                                  const SimulateArguments& arguments,
                                  std::vector<std::filesystem::path>& inputs) {
  auto reading = read_valid_world(world_file);
  if (!reading) {
    return tl::unexpected{reading.error()};
  }
  auto& world = reading->world;
  auto scenario =
      arguments.scenario ? load_scenario(*arguments.scenario, world.clock) : Expected<Scenario>{};
  if (!scenario) {
    return tl::unexpected{scenario.error()};
  }
  if (arguments.seed) {
    world.seed = arguments.seed;
  }
  std::ranges::move(reading->files, std::back_inserter(inputs));
  return SimulationPlan{.world = std::move(world),
                        .scenario = std::move(*scenario),
                        .length = arguments.length,
                        .lifetime = arguments.lifetime,
                        .start = arguments.start,
                        .by = arguments.by,
                        .skip = arguments.skip.value_or(Duration{})};
}

Expected<void> check_skip(const SimulationPlan& plan) {
  if (plan.skip == Duration::zero() || Time{plan.skip} < plan.end()) {
    return {};
  }
  return failure(
      ErrorCode::invalid_argument,
      fmt::format("--skip: must be shorter than the run, which takes {}, but is {}",
                  duration_words(plan.end().time_since_epoch()), duration_words(plan.skip)));
}

/// A name is known if either world has it.
Expected<void> check_scenario(const std::filesystem::path& file,
                              const std::vector<SimulationPlan>& plans, const Console& console) {
  const auto& scenario = plans.front().scenario;
  Declarations declared;
  if (has_balancing_commands(scenario)) {
    for (const auto& plan : plans) {
      declared.add(plan.world, scenario);
    }
  }
  const auto review = review_scenario(scenario, declared, plans.front().end());
  if (!review.errors.empty()) {
    return tl::unexpected{to_error(file, review.errors)};
  }
  for (const auto& [path, cause] : review.warnings) {
    console.err << fmt::format("{}: {}: warning: {}\n", printable(file.string()), path, cause);
  }
  return {};
}

}  // namespace

Expected<std::vector<SimulationPlan>> plans_from(const SimulateArguments& arguments,
                                                 const Console& console) {
  std::vector<std::filesystem::path> worlds{arguments.world};
  if (arguments.compare) {
    worlds.push_back(*arguments.compare);
  }
  std::vector<SimulationPlan> plans;
  std::vector<std::filesystem::path> inputs;
  for (const auto& world : worlds) {
    auto plan = plan_for(world, arguments, inputs);
    if (!plan) {
      return tl::unexpected{plan.error()};
    }
    plans.push_back(*std::move(plan));
  }
  return check_skip(plans.front())
      .and_then([&] {
        return check_files(arguments, std::move(inputs), plans.front().scenario, console);
      })
      .and_then([&] { return check_scenario(arguments.scenario.value_or(""), plans, console); })
      .map([&] { return std::move(plans); });
}

Expected<SeedPlan> seed_plan_from(const SimulateArguments& arguments, const SimulationPlan& first) {
  const auto seed = first.world.seed.value_or(SimulationPlan::default_seed);
  const auto seeds = arguments.seeds.value_or(SeedPlan::seeds_to_compare);
  if (seed > std::numeric_limits<std::uint64_t>::max() - (seeds - 1)) {
    return failure(ErrorCode::invalid_argument,
                   fmt::format("--seeds: {} from {} go past the last seed, 2^64 - 1", seeds, seed));
  }
  return SeedPlan{.first = seed,
                  .seeds = static_cast<std::int64_t>(seeds),
                  .threads = arguments.threads.value_or(usable_cores())};
}

}  // namespace populace
