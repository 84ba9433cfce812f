#include "src/http/command_route.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <populace/json.hpp>
#include <populace/limits.hpp>
#include <span>
#include <utility>

#include "messages/command_type.hpp"
#include "messages/is_one_of.hpp"
#include "messages/json/commands.hpp"
#include "messages/json/read.hpp"
#include "messages/json/write.hpp"
#include "messages/overloaded.hpp"
#include "src/http/demo_world.hpp"

namespace populace {
namespace {

constexpr std::size_t most_sent_together = 256;
constexpr std::size_t largest_answer = std::size_t{64} << 20U;

/// The queries whose answer may be of any size.
bool is_large_query(const Command& command) {
  return is_one_of<ListSpawners, ListEntities, GetFlags, GetJob, GetTowns, GetStatus, GetSchedules,
                   GetSpawner, GetHistory>(command);
}

/// What the read-only token may send. A new command is refused until it is listed here.
bool is_query(const Command& command) {
  return is_large_query(command) || is_one_of<TryGetSpawnerOf, Explain, GetClock, GetBoss>(command);
}

struct PostedCommand {
  std::variant<Error, Command, ServerCommand> command{};
  std::string request_id{};
};

/// A result as JSON text.
using CommandAnswer = Expected<std::string>;

PostedCommand read_posted(Json& json) {
  const FieldPath root;
  Problems problems;
  PostedCommand posted;
  if (const auto id = take_field(json, "request_id", root, problems)) {
    read_json(*id, posted.request_id, root / "request_id", problems);
    if (posted.request_id.size() > limits::name_bytes) {
      report(problems, root / "request_id",
             fmt::format("is longer than the limit of {} bytes", limits::name_bytes));
    }
  }
  if (has_tag(json, tags_of<ServerCommand>)) {
    posted.command = *read_tagged<ServerCommand>(json, root, problems);
  } else if (auto command = read_command(json, root, problems, tags_of<ServerCommand>)) {
    posted.command = *std::move(command);
  }
  if (!problems.empty()) {
    posted.command = to_error(problems);
  }
  return posted;
}

/// The `do` of a command that may change something. One that could not be read changes nothing.
std::optional<std::string_view> changing_tag(const PostedCommand& posted) {
  if (const auto* own = std::get_if<ServerCommand>(&posted.command)) {
    return tags_of<ServerCommand>[own->index()];
  }
  const auto* command = std::get_if<Command>(&posted.command);
  if (command == nullptr || is_query(*command)) {
    return std::nullopt;
  }
  return command_tag(*command);
}

CommandAnswer to_answer(const Outcome& outcome) {
  if (const auto* error = std::get_if<Error>(&outcome)) {
    return tl::unexpected{*error};
  }
  return to_json_line(outcome);
}

CommandAnswer run_here(const ServerCommand& command, const std::string& request_id,
                       const CommandTargets& targets) {
  const auto reload = [&](const ReloadRequest& request) -> CommandAnswer {
    return targets.reloader.reload(request, request_id).map([](const ReloadResult& result) {
      return json_text(result);
    });
  };
  const auto play = [&](const auto& action) -> CommandAnswer {
    if (targets.demo == nullptr) {
      return failure(ErrorCode::invalid_argument,
                     fmt::format("{} is for the built-in world, which needs --demo", action.tag));
    }
    return to_answer(targets.demo->play(action, request_id));
  };
  return std::visit(Overloaded{reload, play}, command);
}

/// A query changes nothing, so it can still be refused once the size of its answer is known.
CommandAnswer run_large_query(PostedCommand& query, const CommandTargets& targets) {
  auto answer = to_answer(targets.service.call(std::get<Command>(std::move(query.command)),
                                               std::move(query.request_id)));
  if (answer && !targets.answer_memory.add(answer->size())) {
    return tl::unexpected{no_room_for_answer()};
  }
  return answer;
}

/// Runs the first command, and with it those of the same kind that follow. They share a commit,
/// while a command of another kind waits, and so finds all their effects.
std::vector<CommandAnswer> run_some(std::span<PostedCommand> commands,
                                    const CommandTargets& targets) {
  const auto& first = commands.front();
  if (const auto* error = std::get_if<Error>(&first.command)) {
    return {tl::unexpected{*error}};
  }
  if (const auto* own = std::get_if<ServerCommand>(&first.command)) {
    return {run_here(*own, first.request_id, targets)};
  }
  if (is_large_query(std::get<Command>(first.command))) {
    return {run_large_query(commands.front(), targets)};
  }
  const auto kind = std::get<Command>(first.command).index();
  std::vector<Call> calls;
  for (auto& posted : commands.first(std::min(commands.size(), most_sent_together))) {
    auto* command = std::get_if<Command>(&posted.command);
    if (command == nullptr || command->index() != kind) {
      break;
    }
    calls.push_back({.command = std::move(*command), .request_id = std::move(posted.request_id)});
  }
  std::vector<CommandAnswer> answers;
  for (const auto& outcome : targets.service.call_all(std::move(calls))) {
    answers.push_back(to_answer(outcome));
  }
  return answers;
}

HttpResponse to_response(const CommandAnswer& answer) {
  return answer ? HttpResponse{.body = R"({"result":)" + *answer + "}"}
                : error_response(answer.error());
}

HttpResponse answer_array(std::vector<PostedCommand>& commands, const CommandTargets& targets) {
  std::string body = "[";
  std::optional<Error> halt;  // why the rest are not run
  for (std::span rest{commands}; !rest.empty();) {
    const auto answers =
        halt ? std::vector<CommandAnswer>{tl::unexpected{*halt}} : run_some(rest, targets);
    rest = rest.subspan(answers.size());
    for (const auto& answer : answers) {
      body += body.size() > 1 ? "," : "";
      body += to_response(answer).body;
      if (!answer && answer.error().code == ErrorCode::unavailable) {
        halt = {.code = ErrorCode::unavailable,
                .message = "not run, as the service could not take an earlier command"};
      }
    }
    if (body.size() > largest_answer) {
      halt = {.code = ErrorCode::limit_exceeded,
              .message = fmt::format("not run, as the answer has passed the limit of {} MiB",
                                     largest_answer >> 20U)};
    }
  }
  body += ']';
  return {.body = std::move(body)};
}

}  // namespace

HttpResponse answer_commands(const HttpRequest& request, const CommandTargets& targets) {
  auto json = parse_json(request.body);
  if (!json) {
    return error_response(to_error(Problems{json.error()}));
  }
  const bool is_array = json->is_array();
  if (is_array && json->size() > max_commands_in_array) {
    return error_response(413, "limit_exceeded",
                          fmt::format("an array holds at most {} commands, but this one has {}",
                                      max_commands_in_array, json->size()));
  }
  std::vector<PostedCommand> commands;
  for (auto& one : is_array ? std::span{json->get_ref<Json::array_t&>()} : std::span{&*json, 1}) {
    auto& posted = commands.emplace_back(read_posted(one));
    if (request.read_only) {
      if (const auto tag = changing_tag(posted)) {
        return read_only_refusal(*tag);
      }
      posted.request_id.clear();  // storing it would take the id, and push out another's
    }
  }
  return is_array ? answer_array(commands, targets)
                  : to_response(run_some(commands, targets).front());
}

std::vector<std::string_view> command_names() {
  std::vector<std::string_view> names{tags_of<Command>.begin(), tags_of<Command>.end()};
  names.insert(names.end(), tags_of<ServerCommand>.begin(), tags_of<ServerCommand>.end());
  return names;
}

}  // namespace populace
