#include "src/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <new>
#include <ostream>

#include "messages/text.hpp"
#include "src/cli/check.hpp"
#include "src/cli/ctl.hpp"
#include "src/cli/import.hpp"
#include "src/cli/init.hpp"
#include "src/cli/option_types.hpp"
#include "src/cli/serve.hpp"
#include "src/cli/simulate_options.hpp"

namespace populace {
namespace {

/// JSON has no way to say the others.
CLI::Validator finite_number() {
  return {[](const std::string& text) {
            return std::isfinite(std::strtod(text.c_str(), nullptr)) ? "" : "must be finite";
          },
          ""};
}

void add_init(CLI::App& app, Action& action) {
  auto& command = *app.add_subcommand("init", "Write a starter world, and a schema for editors");
  auto& arguments = on_chosen(command, action, run_init);
  command.add_option("PATH", arguments.path, "A .json file or a folder. Default: world.json")
      ->type_name("");
  on_chosen(*app.add_subcommand("schema", "Print the JSON Schema of world files"), action,
            run_schema);
}

void add_check(CLI::App& app, Action& action) {
  auto& command = *app.add_subcommand("check", "Report a world file's errors and likely mistakes");
  auto& arguments = on_chosen(command, action, run_check);
  command.add_option("WORLD", arguments.world, "The world file")->required()->type_name("");
  command.add_flag("--strict", arguments.strict, "Fail on warnings too");
  command.add_flag("--json", arguments.json, "Give the result as one JSON object");
}

/// The arguments that every format takes.
void add_import_files(CLI::App& format, ImportArguments& arguments, const std::string& paths_help) {
  format.add_option("PATH", arguments.paths, paths_help)->required()->type_name("");
  format.add_option("--output", arguments.output, "The world file to write")
      ->required()
      ->type_name("FILE");
}

void add_import(CLI::App& app, Action& action) {
  auto& formats = *app.add_subcommand("import", "Make a world file from another server's spawns");
  formats.require_subcommand(0, 1);

  auto& rathena = *formats.add_subcommand("rathena", "rAthena's monster and boss_monster lines");
  auto& scripts = on_chosen(rathena, action, run_import_rathena);
  add_import_files(rathena, scripts, "Load lists (.conf), script files, or folders of .txt files");
  rathena
      .add_option("--map-cache", scripts.map_caches,
                  "A map_cache.dat, for sizes and blocked cells. Repeatable; later ones win")
      ->allow_extra_args(false)
      ->type_name("FILE");
  rathena.footer(
      "Masks go in a folder beside the world file.\n\n"
      "Example: populace import rathena npc/re/scripts_main.conf --map-cache db/map_cache.dat "
      "--output ro/world.json");

  auto& tibia = *formats.add_subcommand("tibia", "Spawn files of The Forgotten Server and Canary");
  add_import_files(tibia, on_chosen(tibia, action, run_import_tibia),
                   "Spawn files, or folders of .xml files");
  tibia.footer("Example: populace import tibia data/world --output tibia.json");

  auto& modernuo = *formats.add_subcommand("modernuo", "ModernUO's spawner files");
  auto& spawners = on_chosen(modernuo, action, run_import_modernuo);
  add_import_files(modernuo, spawners, "Spawner files, or folders of .json files. Later ones win");
  add_path(modernuo, "--regions", spawners.regions, "The regions.json, for RegionSpawners' areas");
  modernuo.footer(
      "Example: populace import modernuo Data/Spawns/shared --regions Data/regions.json "
      "--output uo.json");
}

template <class Out>
CLI::Option* add_endpoint(CLI::App& command, const std::string& name, Out& out,
                          const std::string& help) {
  const auto read = [&out, name](const std::string& text) {
    const auto endpoint = parse_endpoint(text);
    if (!endpoint) {
      throw CLI::ValidationError{name, endpoint.error().message};
    }
    out = *endpoint;
  };
  return command.add_option_function<std::string>(name, read, help)->type_name("HOST:PORT");
}

void add_cluster_options(CLI::App& serve, ServeArguments& arguments) {
  auto* listen = add_endpoint(serve, "--cluster-listen", arguments.cluster_listen,
                              "Be a node, which the others reach here");
  const std::array for_nodes{
      add_endpoint(serve, "--cluster-advertise", arguments.cluster_advertise,
                   "Where they reach it, if that differs"),
      serve.add_option("--zones", arguments.zones, "Run these here. With commas, or repeated")
          ->delimiter(',')
          ->allow_extra_args(false)
          ->type_name("ZONES"),
      add_duration(serve, "--lease", arguments.lease, false,
                   "How long a lost node keeps its zones. Default: 5s")};
  const std::array for_tls{
      add_path(serve, "--cluster-cert", arguments.tls.certificate, "For mutual TLS, as PEM"),
      add_path(serve, "--cluster-key", arguments.tls.key, "The certificate's key"),
      add_path(serve, "--cluster-ca", arguments.tls.authority,
               "Who signs the nodes' certificates")};
  serve.parse_complete_callback([&arguments] {
    if (arguments.cluster_listen && !is_postgres(arguments.state)) {
      throw CLI::ValidationError{"--cluster-listen",
                                 "nodes share a database, so give --state postgresql://..."};
    }
  });
  listen->group("Cluster");
  for (auto* option : for_nodes) {
    option->needs(listen)->group("Cluster");
  }
  for (std::size_t i = 0; i < for_tls.size(); ++i) {
    for_tls.at(i)->needs(listen, for_tls.at((i + 1) % for_tls.size()))->group("Cluster");
  }
}

void add_serve(CLI::App& app, Action& action) {
  auto& command = *app.add_subcommand("serve", "Run a world in real time, behind HTTP");
  auto& arguments = on_chosen(command, action, run_serve);
  command.add_option("WORLD", arguments.world, "The world file")->required()->type_name("");
  add_path(command, "--state", arguments.state,
           "A SQLite file or postgresql://... Default: populace.db")
      ->type_name("FILE|URL");
  add_endpoint(command, "--listen", arguments.listen,
               "Default: 127.0.0.1:7411. Port 0 picks a free one");
  auto* demo = command.add_flag("--demo", arguments.demo, "Attach the built-in world, for no game");
  add_duration(command, "--lifetime", arguments.lifetime, false,
               "Remove each entity after a random time with this mean")
      ->needs(demo);
  add_duration(command, "--for", arguments.length, true, "Stop after this long");
  command.add_option("--threads", arguments.threads, "Threads for the actors")
      ->check(CLI::Range(1, 1024));
  add_path(command, "--token-file", arguments.token_file,
           "Holds the bearer token. Default: POPULACE_TOKEN");
  add_path(command, "--read-only-token-file", arguments.read_only_token_file,
           "Holds a second token, which can look and change nothing");
  command
      .add_option("--max-connections", arguments.max_connections,
                  "Default: 256. A quarter may be event streams, and a quarter worlds")
      ->check(CLI::Range(4, 960));
  add_duration(command, "--world-timeout", arguments.world_timeout, false,
               "Drop a world that does not poll for this long. Default: 30s");
  add_choice(command, "--log-format", arguments.log_format,
             {{"text", LogFormat::text}, {"json", LogFormat::json}}, "Default: text");
  add_choice(command, "--log-level", arguments.log_level,
             {{"info", LogLevel::info},
              {"warning", LogLevel::warning},
              {"error", LogLevel::error},
              {"off", LogLevel::off}},
             "Default: info");
  add_cluster_options(command, arguments);
  command.footer(
      "SIGHUP reloads the world file. SIGTERM and SIGINT stop cleanly.\n\n"
      "Example: populace serve config/world.json --demo");
}

void add_ctl_verbs(CLI::App& ctl, CtlArguments& arguments) {
  const auto verb = [&](const char* name, CtlVerb chosen, const char* help) -> CLI::App& {
    return *ctl.add_subcommand(name, help)->fallthrough()->callback([&arguments, chosen] {
      arguments.verb = chosen;
    });
  };
  verb("status", CtlVerb::status, "Alive against target in each zone");
  auto& list = verb("list", CtlVerb::list, "The spawners, sets and bosses");
  auto& explain = verb("explain", CtlVerb::explain, "Why a spawner is not spawning");
  explain.add_option("SPAWNER", arguments.spawner, "A name or an id")->required()->type_name("");
  auto& flags = verb("flags", CtlVerb::flags, "Show, set and clear story flags");
  flags.add_option("--set", arguments.set_flags, "Repeatable")->allow_extra_args(false);
  flags.add_option("--clear", arguments.clear_flags, "Repeatable")->allow_extra_args(false);
  flags.add_option("--player", arguments.player, "This player's flags");
  for (auto* scoped : {&list, &explain, &flags}) {
    scoped->add_option("--zone", arguments.zone, "In this zone");
    scoped->add_option("--instance", arguments.instance, "In this instance")->type_name("N");
  }
  auto& clock = verb("clock", CtlVerb::clock, "Show and move the game clock");
  clock.add_option("--speed", arguments.speed, "0 pauses game time")->check(finite_number());
  clock.add_option("--skip", arguments.skip_hours, "Jump ahead")
      ->check(finite_number())
      ->type_name("GAME_HOURS");
  clock.add_option("--set", arguments.time, "Jump to this time of day")->type_name("HH:MM");
  auto& reload = verb("reload", CtlVerb::reload, "Apply the world file again");
  reload.add_option("FILE", arguments.file, "Another one, within its folder")->type_name("");
  reload.add_flag("--dry-run", arguments.dry_run, "Only count what would change");
  verb("nodes", CtlVerb::nodes, "The nodes of a cluster, and which zones each runs");
  verb("drain", CtlVerb::drain, "Move all that a node runs to the others")
      .add_option("NODE", arguments.node, "Its id. Default: the node at --url")
      ->type_name("");
}

void add_ctl(CLI::App& app, Action& action) {
  auto& command = *app.add_subcommand("ctl", "Ask and command a running service");
  const auto arguments = std::make_shared<CtlArguments>();
  command.require_subcommand(0, 1);
  command.add_option("JSON", arguments->commands, "Any command, or an array; - is standard input")
      ->type_name("");
  command.add_option("--url", arguments->url, "Default: http://127.0.0.1:7411")->type_name("URL");
  add_path(command, "--token-file", arguments->token_file,
           "Holds the bearer token. Default: POPULACE_TOKEN");
  command.add_flag("--json", arguments->json, "Give the result as one line of JSON");
  add_ctl_verbs(command, *arguments);
  command.callback([&action, &command, arguments] {
    const auto& given = arguments->commands;
    const bool has_verb = !command.get_subcommands().empty();
    if (!has_verb && given.empty()) {
      throw CLI::RequiredError::Subcommand(1);
    }
    if (!given.empty() &&
        (has_verb || (given != "-" && given.find_first_of("{[") == std::string::npos))) {
      throw CLI::ExtrasError{{given}};
    }
    action = [arguments](const Console& console) { return run_ctl(*arguments, console); };
  });
  command.footer(R"(Example: populace ctl '{"do": "reset_spawner", "spawner": "wolves"}')");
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
  if (!done && !done.error().message.empty()) {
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
  add_init(app, action);
  add_check(app, action);
  add_simulate(app, action);
  add_import(app, action);
  add_serve(app, action);
  add_ctl(app, action);
  app.footer("Exit status: 0, 1 for bad input or a failure, 2 for wrong usage.");
  app.allow_extras();  // after the commands, which would inherit it

  try {
    if (!arguments.empty() && arguments.front() == "serve" && has_stray_password(arguments)) {
      throw CLI::ValidationError{
          "an argument holds a password; give a database's address as one argument, after --state"};
    }
    std::ranges::reverse(arguments);  // as CLI11 wants them
    app.parse(arguments);
    if (const auto unknown = app.remaining(); !unknown.empty()) {
      throw CLI::ValidationError{"there is no command or option " + quote(unknown.front())};
    }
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
