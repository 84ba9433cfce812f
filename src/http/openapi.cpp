#include "src/http/openapi.hpp"

#include <algorithm>
#include <populace/limits.hpp>

#include "src/http/command_route.hpp"
#include "src/http/openapi_paths.hpp"
#include "src/http/world_messages.hpp"
#include "src/schema/api_schemas.hpp"

namespace populace::schema {
namespace {

Json with_description(Json schema, std::string_view description) {
  schema["description"] = description;
  return schema;
}

Json object_with(const char* field, Json schema) {
  auto object = typed_with("object", "required", Json::array({field}));
  object["properties"][field] = std::move(schema);
  return object;
}

void add_events(ApiSchemas& api) {
  const auto& events = shape_of<Event>();
  api.add_output_choice("Event", "event", events, Omit::empty);
  api.add("EventName", typed_with("string", "enum", tags_of<Event>));
  const auto missed = with_tag(
      "event", "events_missed",
      of_output(shape_of<EventsMissed>(), Omit::empty, [](const Shape&) { return std::nullopt; }));
  const auto too_slow = with_tag("event", "reader_too_slow", typed("object"));
  api.add("StreamData",
          with_description(combined("oneOf", {api.output(events), api.add("EventsMissed", missed),
                                              api.add("ReaderTooSlow", too_slow)}),
                           "The `data` of a server-sent event."));
}

void add_commands(ApiSchemas& api) {
  const auto& commands = shape_of<boost::mp11::mp_append<Command, ServerCommand>>();
  api.add_input_choice("Command", "do", commands);

  const auto request_id =
      api.add("RequestId", with_description(api.input(shape_of<std::string>()),
                                            "A command that repeats one gets the first answer."));
  auto results = with_description(typed("object"), "The `result` of each command, by its `do`.");
  Json::array_t distinct;
  for (const auto* command : commands.parts) {
    api.at(ApiSchemas::name_in("Command", command->tag))["properties"]["request_id"] =
        combined("anyOf", {request_id, typed("null")});
    const auto result = command->result ? api.output(*command->result) : typed("null");
    results["required"].push_back(command->tag);
    results["properties"][std::string{command->tag}] = result;
    if (std::ranges::find(distinct, result) == distinct.end()) {
      distinct.push_back(result);
    }
  }
  api.add("Results", std::move(results));
  api.add("Result", object_with("result", combined("anyOf", std::move(distinct))));
  api.add("By", api.at("RemoveEntityCommand")["properties"]["by"]);

  api.add("Failure", object_with("error", api.output(shape_of<Error>())));
  for (const auto* only_over_http : {"unauthorized", "forbidden"}) {
    api.at("Error")["properties"]["code"]["enum"].push_back(only_over_http);
  }
}

void add_world_messages(ApiSchemas& api) {
  api.add_input_choice("Notice", "do", shape_of<posted::Notice>());
  api.add_output_choice("Message", "do", shape_of<polled::Message>(), Omit::nothing);
  for (const auto* body : {&shape_of<ConnectWorld>(), &shape_of<posted::Poll>(),
                           &shape_of<posted::Attach>(), &shape_of<posted::Report>()}) {
    api.input(*body);
  }
  api.output(shape_of<polled::Session>());
  api.output(shape_of<polled::Messages>());

  auto& wait = api.at("PollInput")["properties"]["wait_seconds"];
  wait["minimum"] = 0;
  wait["maximum"] = posted::longest_wait_seconds;
  auto& attach = api.at("AttachInput")["properties"];
  attach["protocol"] = typed_with("integer", "const", protocol_version);
  attach["part"]["minimum"] = 1;
  attach["parts"]["minimum"] = 1;
}

/// As `dump(2)`, but what fits on its line stays there.
void append_wrapped(std::string& text, const Json& json, std::size_t indent) {
  constexpr std::size_t width = 120;
  const auto column = text.size() - (text.rfind('\n') + 1);
  if (const auto line = json.dump(); !json.is_structured() || column + line.size() < width) {
    text += line;
    return;
  }
  text += json.is_array() ? '[' : '{';
  for (auto entry = json.begin(); entry != json.end(); ++entry) {
    text.append(entry == json.begin() ? "\n" : ",\n").append(indent + 2, ' ');
    text += json.is_array() ? "" : Json(entry.key()).dump() + ": ";
    append_wrapped(text, *entry, indent + 2);
  }
  text.append("\n").append(indent, ' ').append(json.is_array() ? "]" : "}");
}

Json api_schemas() {
  ApiSchemas api;
  api.add("Id", with_description(of_input(shape_of<std::uint64_t>(), {}),
                                 "64 bits, unsigned: a number, or its decimal digits."));
  api.add("Ticket", with_description(typed("string"), "Opaque; names one spawn for good."));
  add_events(api);
  add_commands(api);
  add_world_messages(api);
  return api.all();
}

}  // namespace
}  // namespace populace::schema

namespace populace {

std::string openapi_text() {
  auto document = parse_json(R"({
    "openapi": "3.1.0",
    "info": {
      "title": "populace",
      "version": "1",
      "description": "The routes of `populace serve`, which docs/serve.md explains. Made by `populace schema --openapi`."
    },
    "servers": [{"url": "http://127.0.0.1:7411"}],
    "security": [{"token": []}, {}],
    "paths": {},
    "components": {
      "securitySchemes": {
        "token": {
          "type": "http",
          "scheme": "bearer",
          "description": "The read-only token gets 403 for any POST but one of queries to /v1/commands"
        }
      },
      "responses": {
        "Error": {
          "description": "A refusal",
          "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Failure"}}}
        }
      }
    }
  })")
                      .value();
  document["paths"] = schema::api_paths();
  document["components"]["schemas"] = schema::api_schemas();
  std::string text;
  schema::append_wrapped(text, document, 0);
  return text + '\n';
}

}  // namespace populace
