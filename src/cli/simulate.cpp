#include "src/cli/simulate.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iterator>
#include <set>
#include <system_error>
#include <utility>

#include "messages/text.hpp"
#include "src/cli/progress_line.hpp"
#include "src/config/world_reading.hpp"
#include "src/import/output_check.hpp"
#include "src/import/staged_files.hpp"
#include "src/simulate/simulation.hpp"
#include "src/web/report.hpp"

namespace populace {
namespace {

constexpr std::size_t zones_on_a_screen = 25;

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
                          .lifetime = arguments.lifetime};
  });
}

Expected<Summary> simulate_into(std::ostream& out, std::string name, SimulationPlan plan) {
  EventLog events{out, std::move(name)};
  plan.events = &events;
  return simulate(std::move(plan));
}

Expected<Summary> simulate_into_file(const SimulateArguments& arguments, SimulationPlan plan) {
  const auto& file = *arguments.events;
  const auto name = printable(file.string());
  std::ofstream out{file, std::ios::binary};
  if (!out) {
    return failure(ErrorCode::unavailable,
                   name + ": cannot be written: " + std::generic_category().message(errno));
  }
  return simulate_into(out, name, std::move(plan));
}

Expected<Summary> simulate_as_asked(const SimulateArguments& arguments, SimulationPlan plan,
                                    const Console& console) {
  // No progress here: it would be drawn in the midst of the events.
  if (arguments.events == "-") {
    return simulate_into(console.out, "standard output", std::move(plan));
  }
  ProgressLine progress{console.err};
  if (console.err_is_terminal) {
    plan.on_progress = [&](Duration done, Duration length) {
      progress.show(done, length, std::chrono::steady_clock::now());
    };
  }
  return arguments.events ? simulate_into_file(arguments, std::move(plan))
                          : simulate(std::move(plan));
}

Expected<Summary> simulate_with_report(const SimulateArguments& arguments, SimulationPlan plan,
                                       const Console& console) {
  // A trial, as the run may be long.
  if (const auto fit = StagedFiles{}.add(*arguments.report, {}); !fit) {
    return tl::unexpected{fit.error()};
  }
  RunReport report{std::filesystem::path{arguments.world}.filename().string(), plan.world,
                   plan.end()};
  plan.report = &report;
  return simulate_as_asked(arguments, std::move(plan), console).and_then([&](Summary&& summary) {
    StagedFiles files;
    return files.add(*arguments.report, report.html())
        .and_then([&] { return files.commit(); })
        .map([&] { return std::move(summary); });
  });
}

}  // namespace

Expected<void> run_simulate(const SimulateArguments& arguments, const Console& console) {
  auto plan = plan_from(arguments, console);
  if (!plan) {
    return tl::unexpected{plan.error()};
  }
  const auto run = arguments.report ? simulate_with_report : simulate_as_asked;
  return run(arguments, std::move(*plan), console).map([&](const Summary& summary) {
    const auto most_zones = arguments.all_zones ? summary.by_zone.size() : zones_on_a_screen;
    (arguments.events == "-" ? console.err : console.out)
        << (arguments.json ? summary_json(summary) : summary_table(summary, most_zones));
  });
}

}  // namespace populace
