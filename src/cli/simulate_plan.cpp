#include "src/cli/simulate_plan.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "src/config/world_reading.hpp"
#include "src/import/output_check.hpp"

namespace populace {
namespace {

/// The scenario, and every file of the worlds that it reloads.
std::vector<std::filesystem::path> scenario_files(const std::filesystem::path& file,
                                                  const Scenario& scenario) {
  std::set<std::string> reloaded;
  for (const auto& step : scenario) {
    if (const auto* reload =
            std::get_if<ReloadFile>(std::get_if<DeploymentCommand>(&step.command))) {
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
  if (arguments.scenario) {
    std::ranges::move(scenario_files(*arguments.scenario, scenario), std::back_inserter(inputs));
  }
  return check_outputs(outputs, inputs);
}

}  // namespace

Expected<SimulationPlan> plan_from(const SimulateArguments& arguments, const Console& console) {
  auto reading = read_valid_world(arguments.world);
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
  return check_files(arguments, std::move(reading->files), *scenario, console).map([&] {
    return SimulationPlan{.world = std::move(world),
                          .scenario = std::move(*scenario),
                          .length = arguments.length,
                          .lifetime = arguments.lifetime,
                          .start = arguments.start};
  });
}

}  // namespace populace
