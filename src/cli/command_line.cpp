#include "src/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <functional>
#include <memory>
#include <new>
#include <ostream>

#include "messages/text.hpp"
#include "src/cli/check.hpp"
#include "src/cli/import.hpp"
#include "src/cli/simulate.hpp"
#include "src/config/duration.hpp"

namespace populace {
namespace {

/// The command that was chosen, with its arguments.
using Action = std::function<Expected<void>(const Console&)>;

/// Makes `run` the action if `command` is chosen, and answers the arguments for it to fill in.
template <class Arguments>
Arguments& on_chosen(CLI::App& command, Action& action,
                     Expected<void> (*run)(const Arguments&, const Console&)) {
  const auto arguments = std::make_shared<Arguments>();
  command.callback([&action, run, arguments] {
    action = [run, arguments](const Console& console) { return run(*arguments, console); };
  });
  return *arguments;
}

void add_path(CLI::App& command, const std::string& name, std::optional<std::filesystem::path>& out,
              const std::string& help) {
  command
      .add_option_function<std::string>(
          name, [&out](const std::string& text) { out = text; }, help)
      ->type_name("FILE");
}

void add_duration(CLI::App& command, const std::string& name, std::optional<Duration>& out,
                  bool may_be_zero, const std::string& help) {
  const auto read = [&out, name, may_be_zero](const std::string& text) {
    const auto duration = parse_duration(text);
    if (!duration) {
      throw CLI::ValidationError{name, duration.error().message};
    }
    if (*duration == Duration::zero() && !may_be_zero) {
      throw CLI::ValidationError{name, "must be above 0"};
    }
    out = *duration;
  };
  command.add_option_function<std::string>(name, read, help)->type_name("DURATION");
}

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

void add_check(CLI::App& app, Action& action) {
  auto& command = *app.add_subcommand("check", "Report every error in a world file");
  auto& arguments = on_chosen(command, action, run_check);
  command.add_option("WORLD", arguments.world, "The world file")->required()->type_name("");
}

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
  add_path(command, "--events", arguments.events,
           "Write JSON Lines. With -, the summary moves to standard error");
  command.add_flag("--json", arguments.json, "Give the summary as one JSON object");
  command.add_flag("--all-zones", arguments.all_zones, "Give every zone a row in the summary");
  command.footer(
      "A DURATION is real time: seconds, or a number with s, m, h or d.\n\n"
      "Example: populace simulate config/world.json --for 1d --lifetime 5m");
}

void add_import(CLI::App& app, Action& action) {
  auto& formats = *app.add_subcommand("import", "Make a world file from another server's spawns");
  formats.require_subcommand(0, 1);

  auto& rathena = *formats.add_subcommand("rathena", "rAthena's monster and boss_monster lines");
  auto& arguments = on_chosen(rathena, action, run_import_rathena);
  rathena.add_option("PATH", arguments.paths, "Script files, or folders of .txt files")
      ->required()
      ->type_name("");
  rathena
      .add_option("--output", arguments.output, "The world file; masks go in a folder beside it")
      ->required()
      ->type_name("FILE");
  rathena
      .add_option("--map-cache", arguments.map_caches,
                  "A map_cache.dat, for sizes and blocked cells. Repeatable; later ones win")
      ->allow_extra_args(false)
      ->type_name("FILE");
  rathena.footer(
      "Example: populace import rathena npc/re/mobs --map-cache db/map_cache.dat "
      "--output ro/world.json");
}

ExitStatus perform(const Action& action, const Console& console) {
  Expected<void> done;
  try {
    done = action(console);
  } catch (const std::bad_alloc&) {
    done = failure(ErrorCode::limit_exceeded, "populace: out of memory");
  }
  if (done && !console.out.flush()) {
    done = failure(ErrorCode::unavailable, "standard output: cannot be written");
  }
  if (!done) {
    console.err << done.error().message << '\n';
  }
  return done ? ExitStatus::success : ExitStatus::failure;
}

}  // namespace

ExitStatus run_command_line(std::vector<std::string> arguments, const Console& console) {
  CLI::App app{"The population service for game servers.", "populace"};
  app.set_version_flag("--version", "populace " POPULACE_VERSION);
  app.require_subcommand(0, 1);
  app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
    return "populace: " + printable(error.what()) + "\n\n" + failed->help();
  });
  Action action;
  add_check(app, action);
  add_simulate(app, action);
  add_import(app, action);
  app.footer("Exit status: 0, 1 for bad input or a failure, 2 for wrong usage.");

  try {
    std::ranges::reverse(arguments);  // as CLI11 wants them
    app.parse(arguments);
    // Asked for last, so that a mistyped command is named as such.
    if (!action) {
      throw CLI::RequiredError::Subcommand(1);
    }
  } catch (const CLI::ParseError& error) {
    return app.exit(error, console.out, console.err) == 0 ? ExitStatus::success
                                                          : ExitStatus::wrong_usage;
  }
  return perform(action, console);
}

}  // namespace populace
