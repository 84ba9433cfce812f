#include "messages/json/commands.hpp"

#include <populace/json.hpp>
#include <utility>

#include "messages/command_type.hpp"
#include "messages/json/definitions.hpp"
#include "messages/json/read.hpp"
#include "messages/overloaded.hpp"

namespace populace {

template void write_json(JsonWriter&, const SpawnerDefinition&);
template void write_json(JsonWriter&, const BossDefinition&);
template void write_json(JsonWriter&, const EncounterDefinition&);
template void write_json(JsonWriter&, const GarrisonDefinition&);

std::optional<Command> read_command(const Json& json, const FieldPath& path, Problems& problems,
                                    Names other_tags) {
  return read_tagged<Command>(json, path, problems, other_tags);
}

Expected<Command> command_from_json(std::string_view text) {
  const auto json = parse_json(text);
  if (!json) {
    return tl::unexpected{to_error({json.error()})};
  }
  Problems problems;
  auto command = read_command(*json, FieldPath{}, problems);
  if (!problems.empty()) {
    return tl::unexpected{to_error(problems)};
  }
  return *std::move(command);
}

std::string to_json_line(const Command& command) {
  std::string line;
  JsonWriter out{line, Omit::empty};
  out.open('{');
  out.field("do");
  out.string(command_tag(command));
  std::visit([&](const auto& fields) { write_fields(out, fields); }, command);
  out.close('}');
  return line;
}

void write_outcome(JsonWriter& out, const Outcome& outcome) {
  const auto write_events = [&](const EventBatch& history) {
    out.open('[');
    for (const auto& event : history.events) {
      write_event(out, event);
    }
    out.close(']');
  };
  std::visit(Overloaded{write_events, [&](const auto& other) { write_json(out, other); }}, outcome);
}

std::string to_json_line(const Outcome& outcome) {
  std::string line;
  JsonWriter out{line, Omit::nothing};
  write_outcome(out, outcome);
  return line;
}

}  // namespace populace
