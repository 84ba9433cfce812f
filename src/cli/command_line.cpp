#include "src/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <new>
#include <ostream>

#include "messages/text.hpp"
#include "src/cli/check.hpp"
#include "src/cli/ctl_options.hpp"
#include "src/cli/import.hpp"
#include "src/cli/init.hpp"
#include "src/cli/option_types.hpp"
#include "src/cli/serve.hpp"
#include "src/cli/serve_options.hpp"
#include "src/cli/simulate_options.hpp"

namespace populace {
namespace {

void add_init(CLI::App& app, Action& action) {
  auto& command = *app.add_subcommand("init", "Write a starter world, and a schema for editors");
  auto& arguments = on_chosen(command, action, run_init);
  command.add_option("PATH", arguments.path, "A .json file or a folder. Default: world.json")
      ->type_name("");
}

void add_schema(CLI::App& app, Action& action) {
  auto& command = *app.add_subcommand("schema", "Print the JSON Schema of world files");
  command.add_flag("--openapi", on_chosen(command, action, run_schema).openapi,
                   "Print the OpenAPI file of serve instead");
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

void add_import_azerothcore(CLI::App& formats, Action& action) {
  auto& format = *formats.add_subcommand("azerothcore",
                                         "A dump of AzerothCore's or TrinityCore's world database");
  format.alias("trinitycore");
  auto& arguments = on_chosen(format, action, run_import_azerothcore);
  add_import_files(format, arguments, "Files from mysqldump, or folders of .sql and .sql.gz files");
  add_path(format, "--holidays", arguments.holidays,
           R"(Their dates, as in {"341": ["06-21..07-05"]})");
  format
      .add_option("--dungeons", arguments.dungeons,
                  "Maps that have instances. With commas, or repeated")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("MAP,...");
  format.add_option("--time-zone", arguments.time_zone, "Of the events and holidays. Default: UTC")
      ->type_name("NAME");
  format.footer(
      "Example: populace import azerothcore world.sql --dungeons 33,36 --output wow.json");
}

void add_import_tiled(CLI::App& formats, Action& action) {
  auto& format = *formats.add_subcommand("tiled", "Maps that were drawn in Tiled");
  auto& arguments = on_chosen(format, action, run_import_tiled);
  add_import_files(format, arguments, "Maps in XML or JSON, or folders of .tmx and .tmj files");
  add_path(format, "--mapping", arguments.mapping,
           "The game's own names for classes, layers and properties");
  format.footer(
      "Masks go in a folder beside the world file.\n\n"
      "Example: populace import tiled maps --output game/maps.json");
}

void add_import(CLI::App& app, Action& action) {
  auto& formats =
      *app.add_subcommand("import", "Make a world file from another server's spawns, or from maps");
  formats.require_subcommand(0, 1);

  auto& rathena = *formats.add_subcommand("rathena", "rAthena's monster and boss_monster lines");
  auto& scripts = on_chosen(rathena, action, run_import_rathena);
  add_import_files(rathena, scripts, "Load lists (.conf), script files, or folders of .txt files");
  rathena
      .add_option("--map-cache", scripts.map_caches,
                  "A map_cache.dat, or a folder of .mcache files, for sizes and blocked cells. "
                  "Repeatable; later ones win")
      ->allow_extra_args(false)
      ->type_name("FILE");
  add_choice(rathena, "--dialect", scripts.dialect,
             {{"rathena", rathena::Dialect::rathena}, {"hercules", rathena::Dialect::hercules}},
             "Whose rules hold for delays and areas. Default: rathena");
  rathena.footer(
      "Masks go in a folder beside the world file.\n\n"
      "Example: populace import rathena npc/re/scripts_main.conf --map-cache db/map_cache.dat "
      "--output ro/world.json");

  auto& tibia =
      *formats.add_subcommand("tibia", "Spawn files of The Forgotten Server, Canary and TVP");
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

  add_import_azerothcore(formats, action);
  add_import_tiled(formats, action);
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
  add_schema(app, action);
  add_check(app, action);
  add_simulate(app, action);
  add_import(app, action);
  add_serve(app, action);
  add_ctl(app, action);
  add_restore(app, action);
  app.footer("Exit status: 0, 1 for bad input or a failure, 2 for wrong usage.");
  app.allow_extras();  // after the commands, which would inherit it

  try {
    if (!arguments.empty() && (arguments.front() == "serve" || arguments.front() == "restore") &&
        has_stray_password(arguments)) {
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
