#include "src/cli/simulate.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "messages/text.hpp"
#include "src/balancing/balancing_output.hpp"
#include "src/cli/progress_line.hpp"
#include "src/cli/simulate_plan.hpp"
#include "src/import/staged_files.hpp"
#include "src/simulate/simulation.hpp"
#include "src/simulate/table_output.hpp"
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

Expected<void> write_whole(const std::filesystem::path& file, std::string_view bytes) {
  StagedFiles files;
  return files.add(file, bytes).and_then([&] { return files.commit(); });
}

/// Call it before the run, which may be long.
Expected<void> check_writable(const SimulateArguments& arguments) {
  for (const auto& file : {arguments.report, arguments.csv}) {
    if (auto fit = file ? StagedFiles{}.add(*file, {}) : Expected<void>{}; !fit) {
      return fit;
    }
  }
  return {};
}

Expected<Summary> simulate_with_report(const SimulateArguments& arguments, SimulationPlan plan,
                                       const Console& console) {
  RunReport report{std::filesystem::path{arguments.world}.filename().string(), plan.world,
                   plan.end()};
  plan.report = &report;
  return simulate_as_asked(arguments, std::move(plan), console).and_then([&](Summary&& summary) {
    return write_whole(*arguments.report, report.html()).map([&] { return std::move(summary); });
  });
}

/// The results of one run or of many.
struct Results {
  std::string summary{};  ///< for people, or as JSON
  std::string csv{};
  std::int64_t expectations_failed = 0;
};

Expected<Results> results_of_one_run(const SimulateArguments& arguments, SimulationPlan plan,
                                     const Console& console) {
  const auto run = arguments.report ? simulate_with_report : simulate_as_asked;
  return run(arguments, std::move(plan), console).map([&](const Summary& summary) {
    const auto most_zones = arguments.all_zones ? summary.by_zone.size() : zones_on_a_screen;
    return Results{
        .summary = arguments.json ? summary_json(summary) : summary_table(summary, most_zones),
        .csv = arguments.csv ? table_csv(*summary.table) : "",
        .expectations_failed = summary.expectations_failed()};
  });
}

Expected<Results> results_of_many_runs(const SimulateArguments& arguments,
                                       const std::vector<SimulationPlan>& plans,
                                       const Console& console) {
  auto seeds = seed_plan_from(arguments, plans.front());
  if (!seeds) {
    return tl::unexpected{seeds.error()};
  }
  ProgressLine progress{console.err};
  if (console.err_is_terminal) {
    seeds->on_progress = [&](double done, std::int64_t runs) {
      progress.show_runs(done, runs, std::chrono::steady_clock::now());
    };
  }
  const auto results_of = [&](const auto& summary, std::int64_t expectations_failed) {
    return Results{.summary = arguments.json ? summary_json(summary) : summary_text(summary),
                   .csv = arguments.csv ? summary_csv(summary) : "",
                   .expectations_failed = expectations_failed};
  };
  if (!arguments.compare) {
    return simulate_seeds(plans.front(), *seeds).map([&](const SeedsSummary& summary) {
      return results_of(summary, summary.notes.expectations_failed());
    });
  }
  return compare_worlds(std::span{plans}.first<2>(), *seeds).map([&](const WorldComparison& both) {
    return results_of(
        both, both.before.notes.expectations_failed() + both.after.notes.expectations_failed());
  });
}

}  // namespace

Expected<void> run_simulate(const SimulateArguments& arguments, const Console& console) {
  auto plans = plans_from(arguments, console);
  if (!plans) {
    return tl::unexpected{plans.error()};
  }
  const auto results = check_writable(arguments).and_then([&] {
    return arguments.seeds || arguments.compare
               ? results_of_many_runs(arguments, *plans, console)
               : results_of_one_run(arguments, std::move(plans->front()), console);
  });
  if (!results) {
    return tl::unexpected{results.error()};
  }
  const bool events_take_output = arguments.events == "-";
  (events_take_output ? console.err : console.out) << results->summary;
  if (auto written = arguments.csv ? write_whole(*arguments.csv, results->csv) : Expected<void>{};
      !written) {
    return written;
  }
  if (results->expectations_failed > 0) {
    // Where the summary is on standard error, nothing may follow it.
    return failure(ErrorCode::invalid_argument,
                   events_take_output
                       ? ""
                       : "populace: " + counted(results->expectations_failed, "expectation") +
                             " did not hold");
  }
  return {};
}

}  // namespace populace
