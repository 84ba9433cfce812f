#include "src/cli/ctl.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <ostream>
#include <populace/json.hpp>
#include <populace/limits.hpp>
#include <ranges>
#include <sstream>
#include <utility>

#include "messages/text.hpp"
#include "src/cli/ctl_text.hpp"
#include "src/config/read_file.hpp"
#include "src/http/client.hpp"
#include "src/http/server.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

/// The error that an answer holds, if any, in lines that are safe on a terminal.
Expected<void> check_answer(const Json& answer) {
  if (!answer.contains("error")) {
    return {};
  }
  std::istringstream lines{answer.at("error").at("message").get<std::string>()};
  std::string message;
  for (std::string line; std::getline(lines, line);) {
    message += (message.empty() ? "" : "\n") + printable(line);
  }
  if (answer.at("error").at("code") == "unauthorized") {
    message += "; give --token-file or set POPULACE_TOKEN";
  }
  return failure(ErrorCode::invalid_argument, std::move(message));
}

std::string text_of(const Json& command) {
  return command.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// As the service would give it.
Json answer_with(const Error& error) {
  return {{"error", Json::parse(to_json_line(Outcome{error}))}};
}

Expected<void> check_command(const Json& json) {
  return command_from_json(text_of(json)).and_then([](const Command& command) -> Expected<void> {
    const auto problems = validate(command, ClockOptions{});
    return problems.empty() ? Expected<void>{} : tl::unexpected{to_error(problems)};
  });
}

class CtlSession {
 public:
  CtlSession(const CtlArguments& arguments, std::string token, std::ostream& out)
      : arguments_{arguments},
        service_{.url = arguments.url, .token = std::move(token)},
        out_{out} {}

  Expected<void> run() {
    switch (arguments_.verb) {
      case CtlVerb::status:
        return show(ask({{"do", "get_status"}}), status_text);
      case CtlVerb::list:
        return show(list_all(), spawners_text);
      case CtlVerb::explain:
        return show(explain(), explanation_text);
      case CtlVerb::flags:
        return show(flags(), flags_text);
      case CtlVerb::clock:
        return show(clock(), clock_text);
      case CtlVerb::reload:
        return show(reload(), arguments_.dry_run ? dry_run_text : reload_text);
      case CtlVerb::nodes:
        return show(nodes(), nodes_text);
      case CtlVerb::drain:
        return show(drain(), nodes_text);
      case CtlVerb::send:
        break;
    }
    return send_as_given();
  }

 private:
  /// What the service answers is checked as it is used: see `run_ctl`.
  [[nodiscard]] Expected<Json> post(const std::string& body) const {
    return post_commands(service_, body)
        .map([](const std::string& text) { return Json::parse(text); })
        .or_else([this](const Error& error) { show_failure(answer_with(error)); });
  }

  void show_failure(const Json& answer) const {
    if (arguments_.json) {
      out_ << answer.dump(-1, ' ', true) << '\n';
    }
  }

  [[nodiscard]] Expected<Json> result_in(const Json& answer) const {
    return check_answer(answer)
        .map([&] { return answer.at("result"); })
        .or_else([&](const Error& /*error*/) { show_failure(answer); });
  }

  [[nodiscard]] Expected<Json> ask(const Json& command) const {
    return post(text_of(command)).and_then([this](const Json& answer) {
      return result_in(answer);
    });
  }

  /// The last one's result, or the first error. The service judges the first command, and the rest
  /// are checked beforehand, so that a mistake in them does not leave the change half made.
  [[nodiscard]] Expected<Json> ask_in_turn(const std::vector<Json>& commands) const {
    for (const auto& later : commands | std::views::drop(1)) {
      if (const auto checked = check_command(later); !checked) {
        return result_in(answer_with(checked.error()));
      }
    }
    Expected<Json> result;
    for (const auto& command : commands) {
      result = result ? ask(command) : result;
    }
    return result;
  }

  Expected<void> show(const Expected<Json>& result, std::string (*as_text)(const Json&)) {
    return result.map([&](const Json& value) {
      out_ << (arguments_.json ? value.dump(-1, ' ', true) + "\n" : as_text(value));
    });
  }

  [[nodiscard]] Json in_scope(Json command) const {
    for (const auto& [field, value] : {std::pair{"zone", arguments_.zone},
                                       {"instance", arguments_.instance},
                                       {"player", arguments_.player}}) {
      if (value) {
        command[field] = *value;
      }
    }
    return command;
  }

  [[nodiscard]] Expected<Json> list_all() const {
    auto all = Json::array();
    for (Json after = 0; !after.is_null();) {
      const auto page =
          ask(in_scope({{"do", "list_spawners"}, {"after", after}, {"limit", limits::page}}));
      if (!page) {
        return tl::unexpected{page.error()};
      }
      all.insert(all.end(), page->at("spawners").begin(), page->at("spawners").end());
      after = page->at("next");
    }
    return all;
  }

  [[nodiscard]] Expected<Json> explain() const {
    const std::string_view given = arguments_.spawner;
    std::uint64_t id = 0;
    const auto [rest, error] = std::from_chars(given.begin(), given.end(), id);
    const bool is_id = error == std::errc{} && rest == given.end();
    return ask(in_scope({{"do", "explain"}, {"spawner", is_id ? Json(id) : Json(given)}}));
  }

  [[nodiscard]] Expected<Json> flags() const {
    std::vector<Json> commands;
    for (const bool value : {true, false}) {
      for (const auto& flag : value ? arguments_.set_flags : arguments_.clear_flags) {
        commands.push_back(in_scope({{"do", "set_flag"}, {"flag", flag}, {"value", value}}));
      }
    }
    commands.push_back(in_scope({{"do", "get_flags"}}));
    return ask_in_turn(commands);
  }

  [[nodiscard]] Expected<Json> clock() const {
    std::vector<Json> commands;
    if (arguments_.speed) {
      commands.push_back({{"do", "set_speed"}, {"speed", *arguments_.speed}});
    }
    if (arguments_.skip_hours) {
      commands.push_back({{"do", "skip_time"}, {"game_hours", *arguments_.skip_hours}});
    }
    if (arguments_.time) {
      commands.push_back({{"do", "set_time"}, {"time", *arguments_.time}});
    }
    commands.push_back({{"do", "get_clock"}});
    return ask_in_turn(commands);
  }

  [[nodiscard]] Expected<Json> reload() const {
    return ask({{"do", "reload"},
                {"file", arguments_.file ? Json(*arguments_.file) : Json()},
                {"dry_run", arguments_.dry_run}});
  }

  [[nodiscard]] Expected<Json> nodes() const {
    return ask({{"do", "get_status"}}).map([](const Json& status) { return status.at("nodes"); });
  }

  [[nodiscard]] Expected<Json> drain() const {
    return ask({{"do", "drain_node"}, {"node", arguments_.node ? Json(*arguments_.node) : Json()}})
        .and_then([this](const Json&) { return nodes(); });
  }

  /// A lone command's result is shown bare; an array's answers are shown as they came.
  Expected<void> send_as_given() {
    const auto body = arguments_.commands == "-" ? read_file("/dev/stdin", max_body_bytes)
                                                 : Expected<std::string>{arguments_.commands};
    const auto print = [this](const Json& value) {
      out_ << value.dump(arguments_.json ? -1 : 2, ' ', true) << '\n';
    };
    return body.and_then([this](const std::string& text) { return post(text); })
        .and_then([&](const Json& answer) -> Expected<void> {
          if (!answer.is_array()) {
            return result_in(answer).map(print);
          }
          print(answer);
          const auto failed = std::count_if(answer.begin(), answer.end(),
                                            [](const Json& one) { return one.contains("error"); });
          return failed == 0
                     ? Expected<void>{}
                     : failure(ErrorCode::invalid_argument,
                               fmt::format("{} of {} commands failed", failed, answer.size()));
        });
  }

  const CtlArguments& arguments_;
  RemoteService service_;
  std::ostream& out_;
};

}  // namespace

Expected<void> run_ctl(const CtlArguments& arguments, const Console& console) {
  try {
    return load_token(arguments.token_file).and_then([&](std::string token) {
      return CtlSession{arguments, std::move(token), console.out}.run();
    });
  } catch (const Json::exception&) {
    return failure(ErrorCode::unavailable,
                   "what answers at " + printable(arguments.url) + " is not populace");
  }
}

}  // namespace populace
