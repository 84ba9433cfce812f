#include "src/cli/simulate.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "messages/text.hpp"
#include "src/cli/progress_line.hpp"
#include "src/cli/simulate_plan.hpp"
#include "src/import/staged_files.hpp"
#include "src/simulate/simulation.hpp"
#include "src/web/report.hpp"

namespace populace {
namespace {

constexpr std::size_t zones_on_a_screen = 25;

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
