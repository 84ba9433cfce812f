#include "src/http/openapi_paths.hpp"

#include <utility>

#include "src/http/command_route.hpp"
#include "src/schema/api_schemas.hpp"

namespace populace::schema {
namespace {

Json named(std::string_view name) { return ApiSchemas::reference(name); }

Json list_of(Json entry) { return typed_with("array", "items", std::move(entry)); }

Json content(std::string_view description, const char* type, Json schema) {
  auto described = Json::object({{"description", description}});
  described["content"][type]["schema"] = std::move(schema);
  return described;
}

Json json_answer(std::string_view description, Json schema) {
  return content(description, "application/json", std::move(schema));
}

Json text_answer(std::string_view description, const char* type = "text/plain") {
  return content(description, type, typed("string"));
}

Json parameter(std::string_view name, std::string_view description, Json schema) {
  auto given = Json::object({{"name", name}, {"in", "query"}, {"description", description}});
  given["schema"] = std::move(schema);
  return given;
}

/// Any route may refuse. The answer stays valid until the next route is added.
Json& add_route(Json& paths, const char* method, const char* path, std::string_view id,
                std::string_view summary, Json success, const char* status = "200") {
  auto& route = paths[path][method] = Json::object({{"operationId", id}, {"summary", summary}});
  route["responses"][status] = std::move(success);
  for (const auto* refusal : {"4XX", "503"}) {
    route["responses"][refusal]["$ref"] = "#/components/responses/Error";
  }
  return route;
}

void set_body(Json& route, Json schema) {
  route["requestBody"]["required"] = true;
  route["requestBody"]["content"]["application/json"]["schema"] = std::move(schema);
}

void add_command_route(Json& paths) {
  const auto answers = list_of(combined("oneOf", {named("Result"), named("Failure")}));
  auto commands = list_of(named("Command"));
  commands["maxItems"] = max_commands_in_array;
  set_body(add_route(paths, "post", "/v1/commands", "runCommands",
                     "Run one command, or an array of them in order",
                     json_answer("The result, as `Results` has it for the command, or an answer "
                                 "for each command of an array",
                                 combined("oneOf", {named("Result"), answers}))),
           combined("oneOf", {named("Command"), commands}));
}

void add_event_route(Json& paths) {
  auto header = parameter("Last-Event-ID", "The same; it wins over `after`", typed("integer"));
  header["in"] = "header";
  auto names = parameter("events", "Only these events", list_of(named("EventName")));
  names["explode"] = false;
  add_route(paths, "get", "/v1/events", "streamEvents", "Follow events",
            text_answer("Server-sent events: `id` is the seq, and `data` is `StreamData` as JSON",
                        "text/event-stream"))["parameters"] =
      Json::array({parameter("after", "Resume after this seq", typed("integer")), header, names,
                   parameter("spawner", "Only the events of these: names, or ids in digits",
                             list_of(typed("string"))),
                   parameter("zone", "Only the events in these zones", list_of(typed("string")))});
}

void add_world_routes(Json& paths) {
  set_body(add_route(paths, "post", "/v1/world/connect", "connectWorld",
                     "Become the world of some or all zones",
                     json_answer("The session", named("Session"))),
           named("ConnectWorldInput"));
  set_body(add_route(paths, "post", "/v1/world/poll", "pollWorld",
                     "Wait for orders; 404 means connect again",
                     json_answer("Messages in order; none if the wait ran out", named("Messages"))),
           named("PollInput"));
  set_body(add_route(paths, "post", "/v1/world/attach", "attachWorld",
                     "List all that the world holds, at once or in `parts`",
                     json_answer("Passed on, or held until the last part", typed("object")), "202"),
           named("AttachInput"));
  set_body(
      add_route(paths, "post", "/v1/world/report", "reportWorld", "Tell what happened in the world",
                json_answer("Passed on, but not yet committed", typed("object")), "202"),
      named("ReportInput"));
}

void add_operators_routes(Json& paths) {
  add_route(paths, "post", "/v1/backup", "backUp", "Download the stored state as of one moment",
            content("A state file, in chunks. Without the last chunk it is not whole",
                    "application/vnd.sqlite3", Json::object()));
  const auto add_probe = [&](const char* path, std::string_view id, std::string_view summary,
                             std::string_view good, std::string_view bad) {
    auto& route = add_route(paths, "get", path, id, summary, text_answer(good));
    route["responses"]["503"] = text_answer(bad);
    route["security"] = Json::array();
  };
  add_probe("/healthz", "health", "Whether the process has all its actors", "It has",
            "It has lost one, and is about to exit");
  add_probe("/readyz", "readiness", "Whether it takes commands", "It does",
            "The store fails, or the node is cut off");
  add_route(paths, "get", "/metrics", "metrics", "Prometheus metrics",
            text_answer("The text format"));
  add_route(paths, "get", "/v1", "index", "List the routes and commands", text_answer("The list"));
}

void add_page_routes(Json& paths) {
  add_route(paths, "get", "/", "page", "The web page",
            text_answer("The page", "text/html"))["responses"]["401"] =
      text_answer("The same page, which asks for the token", "text/html");
  const auto add = [&](const char* path, std::string_view id, std::string_view summary,
                       Json::array_t parameters = {}) {
    auto& route =
        add_route(paths, "get", path, id, summary,
                  json_answer("For the web page alone; its form may change", typed("object")));
    if (!parameters.empty()) {
      route["parameters"] = std::move(parameters);
    }
  };
  const auto from_zero = typed_with("integer", "minimum", 0);
  const auto zone = parameter("zone", "Its name", typed("string"));
  const auto instance = parameter("instance", "Default: 0", from_zero);
  auto spawner = parameter("id", "Of the spawner", typed_with("integer", "minimum", 1));
  spawner["required"] = true;
  add("/page/scenery", "pageScenery", "The declared zones");
  add("/page/terrain", "pageTerrain", "One terrain",
      Json::array_t(1, parameter("index", "Default: 0", from_zero)));
  add("/page/world", "pageWorld", "The status, the clock, spawners, bosses and jobs");
  add("/page/place", "pagePlace", "What stands in a zone or instance", {zone, instance});
  add("/page/spawner", "pageSpawner", "One spawner's definition, state and history",
      {spawner, instance});
  add("/page/session", "pageSession",
      "When the service started, and whether the token is read-only");
  add("/page/history", "pageHistory", "Population over time", Json::array_t(1, zone));
}

}  // namespace

Json api_paths() {
  auto paths = Json::object();
  add_command_route(paths);
  add_event_route(paths);
  add_world_routes(paths);
  add_operators_routes(paths);
  add_page_routes(paths);
  return paths;
}

}  // namespace populace::schema
