#include "src/cli/ctl_session.hpp"

#include <nlohmann/json.hpp>
#include <ostream>
#include <populace/json.hpp>
#include <populace/limits.hpp>
#include <ranges>
#include <sstream>
#include <utility>

#include "messages/text.hpp"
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

Expected<void> check_command(const Json& json) {
  return command_from_json(text_of(json)).and_then([](const Command& command) -> Expected<void> {
    const auto problems = validate(command, ClockOptions{});
    return problems.empty() ? Expected<void>{} : tl::unexpected{to_error(problems)};
  });
}

}  // namespace

Json parse_answer(std::string_view text) {
  // An answer may hold many payloads, each as deep as input may be.
  return parse_json(text, {.most_bytes = text.size(), .most_depth = 2 * limits::json_depth})
      .value_or(Json{});
}

Expected<Json> CtlSession::post(const std::string& body) const {
  const auto text = post_commands(service_, body);
  return text ? Expected<Json>(parse_answer(*text)) : fail(text.error());
}

Expected<Json> CtlSession::result_in(const Json& answer) const {
  return check_answer(answer)
      .map([&] { return answer.at("result"); })
      .or_else([&](const Error& /*error*/) { show_failure(answer); });
}

tl::unexpected<Error> CtlSession::fail(const Error& error) const {
  show_failure({{"error", parse_answer(to_json_line(Outcome{error}))}});
  return tl::unexpected{error};
}

Expected<Json> CtlSession::ask(const Json& command) const {
  return post(text_of(command)).and_then([this](const Json& answer) { return result_in(answer); });
}

Expected<Json> CtlSession::ask_in_turn(const std::vector<Json>& commands) const {
  for (const auto& later : commands | std::views::drop(1)) {
    if (const auto checked = check_command(later); !checked) {
      return fail(checked.error());
    }
  }
  Expected<Json> result;
  for (const auto& command : commands) {
    result = result ? ask(command) : result;
  }
  return result;
}

Expected<Json> CtlSession::ask_all_pages(Json command, const char* field) const {
  auto all = Json::array();
  command["limit"] = limits::page;
  for (command["after"] = 0; !command["after"].is_null();) {
    const auto page = ask(command);
    if (!page) {
      return tl::unexpected{page.error()};
    }
    all.insert(all.end(), page->at(field).begin(), page->at(field).end());
    command["after"] = page->at("next");
  }
  return all;
}

void CtlSession::show_failure(const Json& answer) const {
  if (json_out_ != nullptr) {
    *json_out_ << answer.dump(-1, ' ', true) << '\n';
  }
}

}  // namespace populace
