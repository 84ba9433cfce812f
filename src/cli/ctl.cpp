#include "src/cli/ctl.hpp"

#include <algorithm>
#include <array>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <ostream>
#include <populace/commands/entities.hpp>
#include <utility>

#include "messages/json/read_parts.hpp"
#include "messages/text.hpp"
#include "src/cli/ctl_backup.hpp"
#include "src/cli/ctl_session.hpp"
#include "src/cli/ctl_text.hpp"
#include "src/config/read_file.hpp"
#include "src/http/event_filter.hpp"
#include "src/http/server.hpp"
#include "src/simulate/wording.hpp"

namespace populace {
namespace {

bool reports_a_removal(const std::string& body) {
  const auto is_removal = [](const Json& one) {
    return has_tag(one, std::array{RemoveEntity::tag});
  };
  const auto json = parse_json(body);
  return json && (json->is_array() ? std::any_of(json->begin(), json->end(), is_removal)
                                   : is_removal(*json));
}

/// Turns a verb and its options into commands, and shows what came of them.
class VerbRunner {
 public:
  VerbRunner(const CtlArguments& arguments, std::string token, const Console& console)
      : given_{arguments},
        console_{console},
        session_{{.url = arguments.url, .token = std::move(token)},
                 arguments.json ? &console.out : nullptr} {}

  Expected<void> run() const {
    switch (given_.verb) {
      case CtlVerb::status:
        return show(ask("get_status"), status_text);
      case CtlVerb::list:
        return show(session_.ask_all_pages(command("list_spawners"), "spawners"), spawners_text);
      case CtlVerb::entities:
        return show(session_.ask_all_pages(command("list_entities"), "entities"),
                    [this](const Json& found) {
                      return entities_text(found) + (found.empty() ? unattached_note() : "");
                    });
      case CtlVerb::explain:
        return show(ask("explain"), explanation_text);
      case CtlVerb::spawner:
        return show(ask("get_spawner"), definition_text);
      case CtlVerb::history:
        return show(ask("get_history"), history_text);
      case CtlVerb::schedules:
        return show(ask("get_schedules"), schedules_text);
      case CtlVerb::despawn:
        return show(
            ask("despawn_entity", {{"defeated", given_.defeated}}), [this](const Json& was_owned) {
              return despawn_text(was_owned) + (was_owned.get<bool>() ? "" : unattached_note());
            });
      case CtlVerb::spawn_now:
        return show(ask("spawn_now"), counted_text("Ended the wait of", "slot"));
      case CtlVerb::pause:
        return show(ask("pause_spawners", {{"despawn", given_.despawn}}),
                    counted_text("Paused", "spawner"));
      case CtlVerb::resume:
        return show(ask("resume_spawners"), counted_text("Resumed", "spawner"));
      case CtlVerb::reset:
        return show(ask("reset_spawner", {{"clear_flag", given_.clear_flag}}), reset_text);
      case CtlVerb::rate:
        return show(ask("set_respawn_rate", timed({{"rate", given_.rate}})),
                    [this](const Json&) { return rate_text(given_.rate, given_.length); });
      case CtlVerb::cap:
        return show(ask("set_cap", {{"max", given_.max}}), [this](const Json&) {
          return fmt::format("The cap {} is now {}.\n", quote(*given_.cap), given_.max);
        });
      case CtlVerb::flags:
        return show(flags(), flags_text);
      case CtlVerb::clock:
        return show(clock(), clock_text);
      case CtlVerb::reload:
        return show(reload(), given_.dry_run ? dry_run_text : reload_text);
      case CtlVerb::backup:
        return show(save_backup(session_, *given_.file), backup_text);
      case CtlVerb::nodes:
        return show(nodes(), nodes_text);
      case CtlVerb::drain:
        return show(ask("drain_node").and_then([this](const Json&) { return nodes(); }),
                    nodes_text);
      case CtlVerb::send:
        break;
    }
    return send_as_given();
  }

 private:
  [[nodiscard]] Expected<void> show(const Expected<Json>& result, const ResultText& as_text) const {
    return result.map([&](const Json& value) {
      console_.out << (given_.json ? value.dump(-1, ' ', true) + "\n" : as_text(value));
    });
  }

  /// With all that the options pick. A verb has only the options that its commands take.
  [[nodiscard]] Json command(const char* name, Json fields = Json::object()) const {
    fields["do"] = name;
    for (const auto& [field, value] : {std::pair{"zone", given_.zone},
                                       {"instance", given_.instance},
                                       {"player", given_.player},
                                       {"tag", given_.tag},
                                       {"entity", given_.entity},
                                       {"cap", given_.cap},
                                       {"node", given_.node}}) {
      if (value) {
        fields[field] = *value;
      }
    }
    if (given_.spawner) {
      std::visit([&](const auto& id_or_name) { fields["spawner"] = id_or_name; },
                 parse_spawner_ref(*given_.spawner));
    }
    return fields;
  }

  [[nodiscard]] Json timed(Json fields) const {
    if (given_.length) {
      fields["for_seconds"] = to_seconds(*given_.length);
    }
    return fields;
  }

  [[nodiscard]] Expected<Json> ask(const char* name, Json fields = Json::object()) const {
    return session_.ask(command(name, std::move(fields)));
  }

  /// After a restart the service finds no entity of a zone until its world has attached.
  [[nodiscard]] std::string unattached_note() const {
    const auto lacks_a_world = [this](const Json& zone) {
      return !zone.at("attached").get<bool>() &&
             (!given_.zone || *given_.zone == zone.at("zone").get<std::string>());
    };
    const auto status = session_.ask({{"do", "get_status"}});
    const auto zones = status ? status->at("zones") : Json::array();
    const auto count = std::count_if(zones.begin(), zones.end(), lacks_a_world);
    return count == 0 ? ""
                      : fmt::format(
                            "No world is attached to {}. Entities there may be unknown "
                            "until one is.\n",
                            counted(count, "zone"));
  }

  [[nodiscard]] Expected<Json> flags() const {
    std::vector<Json> commands;
    commands.reserve(given_.set_flags.size() + given_.clear_flags.size() + 1);
    for (const auto& flag : given_.set_flags) {
      commands.push_back(command("set_flag", timed({{"flag", flag}})));
    }
    for (const auto& flag : given_.clear_flags) {
      commands.push_back(command("set_flag", {{"flag", flag}, {"value", false}}));
    }
    commands.push_back(command("get_flags"));
    return session_.ask_in_turn(commands);
  }

  [[nodiscard]] Expected<Json> clock() const {
    std::vector<Json> commands;
    if (given_.speed) {
      commands.push_back(command("set_speed", {{"speed", *given_.speed}}));
    }
    if (given_.skip_hours) {
      commands.push_back(command("skip_time", {{"game_hours", *given_.skip_hours}}));
    }
    if (given_.time) {
      commands.push_back(command("set_time", {{"time", *given_.time}}));
    }
    commands.push_back(command("get_clock"));
    return session_.ask_in_turn(commands);
  }

  [[nodiscard]] Expected<Json> reload() const {
    return ask("reload",
               {{"file", given_.file ? Json(*given_.file) : Json()}, {"dry_run", given_.dry_run}});
  }

  [[nodiscard]] Expected<Json> nodes() const {
    return session_.ask({{"do", "get_status"}}).map([](const Json& status) {
      return status.at("nodes");
    });
  }

  [[nodiscard]] Expected<void> send_as_given() const {
    const auto body = given_.commands == "-" ? read_file("/dev/stdin", max_body_bytes)
                                             : Expected<std::string>{given_.commands};
    if (body && reports_a_removal(*body)) {
      console_.err << "warning: remove_entity is the game's report that an entity is gone. If it "
                      "still stands, a second one will spawn beside it. To take one away, use "
                      "despawn_entity: populace ctl despawn ENTITY\n";
    }
    return body.and_then([this](const std::string& text) { return session_.post(text); })
        .and_then([this](const Json& answer) { return show_as_given(answer); });
  }

  /// A lone command's result is shown bare; an array's answers are shown as they came.
  [[nodiscard]] Expected<void> show_as_given(const Json& answer) const {
    const auto print = [this](const Json& value) {
      console_.out << value.dump(given_.json ? -1 : 2, ' ', true) << '\n';
    };
    if (!answer.is_array()) {
      return session_.result_in(answer).map(print);
    }
    print(answer);
    const auto failed = std::count_if(answer.begin(), answer.end(),
                                      [](const Json& one) { return !one.contains("result"); });
    return failed == 0 ? Expected<void>{}
                       : failure(ErrorCode::invalid_argument,
                                 fmt::format("{} of {} commands failed", failed, answer.size()));
  }

  const CtlArguments& given_;
  const Console& console_;
  CtlSession session_;
};

}  // namespace

Expected<void> run_ctl(const CtlArguments& arguments, const Console& console) {
  try {
    return load_token(arguments.token_file).and_then([&](std::string token) {
      return VerbRunner{arguments, std::move(token), console}.run();
    });
  } catch (const Json::exception&) {
    return failure(ErrorCode::unavailable,
                   "what answers at " + printable(arguments.url) + " is not populace");
  }
}

}  // namespace populace
