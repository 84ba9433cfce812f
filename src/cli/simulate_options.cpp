#include "src/cli/simulate_options.hpp"

#include <charconv>

#include "messages/text.hpp"
#include "src/cli/simulate.hpp"
#include "src/simulate/start_time.hpp"

namespace populace {
namespace {

/// CLI11's own conversion would take "-1" for a seed, and "010" for 8.
void add_seed(CLI::App& command, std::optional<std::uint64_t>& out) {
  const auto read = [&out](const std::string& text) {
    const auto* end = text.data() + text.size();
    const auto [rest, error] = std::from_chars(text.data(), end, out.emplace());
    if (error != std::errc{} || rest != end) {
      throw CLI::ValidationError{
          "--seed", "must be a whole number from 0 to 2^64 - 1, but is " + quote(text)};
    }
  };
  command.add_option_function<std::string>("--seed", read, "Default: the world file's, or else 1")
      ->type_name("N");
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
  add_seed(command, arguments.seed);
  add_start(command, arguments.start);
  add_path(command, "--events", arguments.events,
           "Write JSON Lines. With -, the summary moves to standard error");
  add_path(command, "--report", arguments.report, "Write the run as one web page")
      ->check(anything_but("-", "needs a file, not standard output"));
  command.add_flag("--json", arguments.json, "Give the summary as one JSON object");
  command.add_flag("--all-zones", arguments.all_zones, "Give every zone a row in the summary");
  command.footer(
      "A DURATION is real time: seconds, or a number with s, m, h or d.\n\n"
      "Example: populace simulate config/world.json --for 1d --lifetime 5m");
}

}  // namespace populace
