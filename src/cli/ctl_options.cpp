#include "src/cli/ctl_options.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>

#include "messages/text.hpp"
#include "src/cli/ctl.hpp"

namespace populace {
namespace {

/// JSON has no way to say the others.
CLI::Validator finite_number() {
  return {[](const std::string& text) {
            return std::isfinite(std::strtod(text.c_str(), nullptr)) ? "" : "must be finite";
          },
          ""};
}

class CtlVerbs {
 public:
  CtlVerbs(CLI::App& ctl, CtlArguments& arguments) : ctl_{ctl}, given_{arguments} {}

  void add_queries() const {
    verb("status", CtlVerb::status, "Alive against target in each zone");
    with_tag(in_place(verb("list", CtlVerb::list, "The spawners, sets, bosses and encounters")));
    spawner_of(in_place(verb("entities", CtlVerb::entities, "The live entities, and where")));
    of_one_spawner("explain", CtlVerb::explain, "Why a spawner is not spawning");
    of_one_spawner("spawner", CtlVerb::spawner, "A spawner's definition, and whether it is paused");
    of_one_spawner("history", CtlVerb::history, "A spawner's last spawns and deaths");
    verb("schedules", CtlVerb::schedules, "The flags that the real calendar sets, and when next");
  }

  void add_controls() const {
    auto& despawn = verb("despawn", CtlVerb::despawn, "Have the world take an entity away");
    despawn.add_option("ENTITY", given_.entity, "Its id")->required()->type_name("");
    despawn.add_flag("--defeated", given_.defeated, "Count it as a defeat");
    of_some_spawners("spawn-now", CtlVerb::spawn_now, "End the waits of spawners");
    of_some_spawners("pause", CtlVerb::pause, "Stop spawners from spawning")
        .add_flag("--despawn", given_.despawn, "Take their entities away too");
    of_some_spawners("resume", CtlVerb::resume, "Undo a pause");
    of_one_spawner("reset", CtlVerb::reset, "Despawn a spawner's entities, and start it afresh")
        .add_flag("--clear-flag", given_.clear_flag, "Clear its cleared_flag too");

    auto& rate = with_tag(verb("rate", CtlVerb::rate, "Let respawn delays pass faster or slower"));
    rate.add_option("RATE", given_.rate, "0.01 to 100. 1 removes it")
        ->required()
        ->check(finite_number())
        ->type_name("");
    rate.add_option("--zone", given_.zone, "In this zone");
    add_duration(rate, "--for", given_.length, false, "Default: until it is replaced");

    auto& cap = verb("cap", CtlVerb::cap, "Change a cap across spawners");
    cap.add_option("NAME", given_.cap, "The cap")->required()->type_name("");
    // CLI11's own conversion would take "010" for 8.
    const auto read_max = [&max = given_.max](const std::string& text) {
      const auto* end = text.data() + text.size();
      if (const auto read = std::from_chars(text.data(), end, max);
          read.ec != std::errc{} || read.ptr != end) {
        throw CLI::ValidationError{"MAX", "must be a whole number, but is " + quote(text)};
      }
    };
    cap.add_option_function<std::string>("MAX", read_max, "The most entities in each zone")
        ->required()
        ->type_name("");
  }

  void add_flags_and_clock() const {
    auto& flags = in_place(verb("flags", CtlVerb::flags, "Show, set and clear story flags"));
    auto* set = flags.add_option("--set", given_.set_flags, "Repeatable")->allow_extra_args(false);
    add_duration(flags, "--for", given_.length, false, "Those set clear themselves after this long")
        ->needs(set);
    flags.add_option("--clear", given_.clear_flags, "Repeatable")->allow_extra_args(false);
    flags.add_option("--player", given_.player, "This player's flags");
    auto& clock = verb("clock", CtlVerb::clock, "Show and move the game clock");
    clock.add_option("--speed", given_.speed, "0 pauses game time")->check(finite_number());
    clock.add_option("--skip", given_.skip_hours, "Jump ahead")
        ->check(finite_number())
        ->type_name("GAME_HOURS");
    clock.add_option("--set", given_.time, "Jump to this time of day")->type_name("HH:MM");
  }

  void add_upkeep() const {
    auto& reload = verb("reload", CtlVerb::reload, "Apply the world file again");
    reload.add_option("FILE", given_.file, "Another one, within its folder")->type_name("");
    reload.add_flag("--dry-run", given_.dry_run, "Only say what would change");
    add_path(verb("backup", CtlVerb::backup, "Save the state as one SQLite file"), "FILE",
             given_.file, "On this machine")
        ->required()
        ->check(anything_but("-", "needs a file, not standard output"))
        ->type_name("");
    verb("nodes", CtlVerb::nodes, "The nodes of a cluster, and which zones each runs");
    verb("drain", CtlVerb::drain, "Move all that a node runs to the others")
        .add_option("NODE", given_.node, "Its id. Default: the node at --url")
        ->type_name("");
  }

 private:
  CLI::App& verb(const char* name, CtlVerb chosen, const char* help) const {
    return *ctl_.add_subcommand(name, help)->fallthrough()->callback([&given = given_, chosen] {
      given.verb = chosen;
    });
  }

  CLI::App& in_place(CLI::App& command) const {
    command.add_option("--zone", given_.zone, "In this zone");
    command.add_option("--instance", given_.instance, "In this instance")->type_name("N");
    return command;
  }

  CLI::App& with_tag(CLI::App& command) const {
    command.add_option("--tag", given_.tag, "Those that have this tag");
    return command;
  }

  CLI::Option* spawner_of(CLI::App& command) const {
    return command.add_option("SPAWNER", given_.spawner, "A name or an id")->type_name("");
  }

  CLI::App& of_one_spawner(const char* name, CtlVerb chosen, const char* help) const {
    auto& command = in_place(verb(name, chosen, help));
    spawner_of(command)->required();
    return command;
  }

  CLI::App& of_some_spawners(const char* name, CtlVerb chosen, const char* help) const {
    auto& command = with_tag(in_place(verb(name, chosen, help)));
    spawner_of(command);
    command.footer(
        "Give at least one of SPAWNER, --tag and --zone. All that are given must match.");
    return command;
  }

  CLI::App& ctl_;
  CtlArguments& given_;
};

}  // namespace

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
  const CtlVerbs verbs{command, *arguments};
  verbs.add_queries();
  verbs.add_controls();
  verbs.add_flags_and_clock();
  verbs.add_upkeep();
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
  command.footer(R"(Example: populace ctl '{"do": "get_boss", "boss": "dragon"}')");
}

}  // namespace populace
