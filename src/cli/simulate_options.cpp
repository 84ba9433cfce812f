#include "src/cli/simulate_options.hpp"

#include <charconv>
#include <fmt/core.h>
#include <limits>

#include "messages/text.hpp"
#include "src/balancing/parallel_runs.hpp"
#include "src/cli/simulate.hpp"
#include "src/simulate/start_time.hpp"

namespace populace {
namespace {

/// CLI11's own conversion would take "-1", and "010" for 8.
CLI::Option* add_whole(CLI::App& command, const std::string& name,
                       std::optional<std::uint64_t>& out, std::uint64_t least, std::uint64_t most,
                       const std::string& help) {
  const auto read = [&out, name, least, most](const std::string& text) {
    const auto* end = text.data() + text.size();
    const auto [rest, error] = std::from_chars(text.data(), end, out.emplace());
    if (error != std::errc{} || rest != end || *out < least || *out > most) {
      throw CLI::ValidationError{
          name,
          fmt::format("must be a whole number from {} to {}, but is {}", least, most, quote(text))};
    }
  };
  return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void add_start(CLI::App& command, Time& out) {
  const auto read = [&out](const std::string& text) {
    const auto start = parse_start_time(text);
    if (!start) {
      throw CLI::ValidationError{"--start", start.error().message};
    }
    out = *start;
  };
  command
      .add_option_function<std::string>(
          "--start", read,
          "The real date at second 0, as 2027-10-17T12:00:00Z or now. Default: 1970")
      ->type_name("DATE");
}

void add_balancing_options(CLI::App& command, SimulateArguments& arguments) {
  constexpr std::uint64_t most_threads = 1024;
  add_choice<std::optional<GroupBy>>(
      command, "--by", arguments.by,
      {{"kind", GroupBy::kind}, {"spawner", GroupBy::spawner}, {"tag", GroupBy::tag}},
      "Give a table with a row for each. The options below imply kind");
  add_duration(command, "--skip", arguments.skip, true,
               "Leave the start of the run out of the table");
  add_path(command, "--csv", arguments.csv, "Write the table for a spreadsheet")
      ->check(anything_but("-", "needs a file, not standard output"));
  for (auto* many : {add_whole(command, "--seeds", arguments.seeds, 1, SeedPlan::most_seeds,
                               "Run so many seeds, and give confidence intervals"),
                     add_path(command, "--compare", arguments.compare,
                              "List what differs in this world, over 10 seeds by default")}) {
    many->excludes("--events")->excludes("--report");
  }
  add_whole(command, "--threads", arguments.threads, 1, most_threads,
            "Seeds that run at once. Default: one for each core");
  command.parse_complete_callback([&arguments] {
    if (arguments.compare && arguments.seeds == 1) {
      throw CLI::ValidationError{"--seeds", "must be at least 2 for --compare to judge the noise"};
    }
    if (arguments.threads && !arguments.seeds && !arguments.compare) {
      throw CLI::ValidationError{"--threads", "needs --seeds or --compare"};
    }
    if (!arguments.by &&
        (arguments.skip || arguments.csv || arguments.seeds || arguments.compare)) {
      arguments.by = GroupBy::kind;
    }
  });
}

}  // namespace

void add_simulate(CLI::App& app, Action& action) {
  auto& command = *app.add_subcommand("simulate", "Run a world on virtual time, with no game");
  auto& arguments = on_chosen(command, action, run_simulate);
  command.add_option("WORLD", arguments.world, "The world file")->required()->type_name("");
  add_path(command, "--scenario", arguments.scenario, "A JSON list of commands to play");
  add_duration(command, "--for", arguments.length, true,
               "How long to run. Default: to the last command, or else 1h");
  add_duration(command, "--lifetime", arguments.lifetime, false,
               "Remove each entity after a random time with this mean");
  add_whole(command, "--seed", arguments.seed, 0, std::numeric_limits<std::uint64_t>::max(),
            "Default: the world file's, or else 1");
  add_start(command, arguments.start);
  add_path(command, "--events", arguments.events,
           "Write JSON Lines. With -, the summary moves to standard error");
  add_path(command, "--report", arguments.report, "Write the run as one web page")
      ->check(anything_but("-", "needs a file, not standard output"));
  command.add_flag("--json", arguments.json, "Give the summary as one JSON object");
  command.add_flag("--all-zones", arguments.all_zones, "Give every zone a row in the summary");
  add_balancing_options(command, arguments);
  command.footer(
      "A DURATION is real time: seconds, or a number with s, m, h or d.\n\n"
      "Example: populace simulate config/world.json --for 1d --lifetime 5m");
}

}  // namespace populace
