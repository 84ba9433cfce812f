#include "src/cli/ctl_text.hpp"

#include <algorithm>
#include <cctz/time_zone.h>
#include <cmath>
#include <cstdlib>
#include <fmt/format.h>
#include <map>
#include <nlohmann/json.hpp>
#include <populace/json.hpp>
#include <vector>

#include "messages/text.hpp"
#include "src/simulate/wording.hpp"

namespace populace {
namespace {

std::string cell_text(const Json& value) {
  if (value.is_null()) {
    return "-";
  }
  if (value.is_number_float()) {
    return fmt::format("{:.1f}", value.get<double>());
  }
  if (value.is_boolean()) {
    return value.get<bool>() ? "yes" : "no";
  }
  const auto text = value.is_string() ? printable(value.get<std::string>()) : value.dump();
  return text.empty() ? "-" : text;
}

/// A column for each of `fields`, with numbers to the right.
std::string table_of(const Json& records, const std::vector<std::string>& fields) {
  std::vector<std::string> lines(records.size() + 1);
  for (const auto& field : fields) {
    std::vector<std::string> cells{field};
    for (const auto& record : records) {
      cells.push_back(cell_text(record.value(field, Json())));
    }
    std::size_t width = 0;
    for (const auto& cell : cells) {
      const auto starts_character = [](unsigned char byte) { return byte >> 6U != 2; };
      width = std::max<std::size_t>(width, std::ranges::count_if(cell, starts_character));
    }
    const bool numbers = records.front().value(field, Json()).is_number();
    for (std::size_t row = 0; row < cells.size(); ++row) {
      lines[row] += numbers ? fmt::format("{:>{}}  ", cells[row], width)
                            : fmt::format("{:<{}}  ", cells[row], width);
    }
  }
  std::string table;
  for (const auto& line : lines) {
    table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return table;
}

std::string changes_text(const Json& changes) {
  auto text = fmt::format("{} added, {} updated, {} removed.\n", cell_text(changes.at("added")),
                          cell_text(changes.at("updated")), cell_text(changes.at("removed")));
  for (const std::string change : {"added", "updated", "removed"}) {
    const auto names = changes.value(change + "_names", Json::array());  // release 0.1 has none
    for (const auto& name : names) {
      text += fmt::format("  {:9}{}\n", change, cell_text(name));
    }
    if (const auto more = changes.at(change).get<std::int64_t>() - std::ssize(names);
        more > 0 && !names.empty()) {
      text += fmt::format("  {:9}and {} more\n", change, grouped(more));
    }
  }
  for (const auto& field : changes.at("needs_restart")) {
    text += fmt::format("The change to {} takes effect only at a restart.\n", cell_text(field));
  }
  return text;
}

std::string seconds_as_utc(const Json& seconds) {
  return utc_text(Time{to_delay(seconds.get<double>())});
}

std::string wait_words(double seconds) { return duration_words(to_delay(std::ceil(seconds))); }

/// Words the wait that ends a reason, as in "in 579.609 s.", like the line for the next spawn.
std::string reason_text(const Json& reason) {
  auto text = cell_text(reason);
  if (!text.ends_with(" s.")) {
    return text;
  }
  const auto start = text.rfind(' ', text.rfind(' ') - 1) + 1;
  return text.substr(0, start) + wait_words(std::strtod(&text[start], nullptr)) + '.';
}

/// How an entity came or went.
std::string event_note(const Json& event) {
  if (event.at("event") == "removed") {
    const std::string how = event.at("defeated").get<bool>() ? "defeated" : "not defeated";
    return event.contains("by") ? how + ", by " + event.at("by").get<std::string>() : how;
  }
  return event.value("reason", event.value("restored", false) ? "restored" : "");
}

/// As in "crypt (2 instances), forest".
std::string places_text(const Json& places) {
  std::map<std::string, std::int64_t> instances;
  for (const auto& place : places) {
    instances[place.at("zone")] += place.at("instance") == 0 ? 0 : 1;
  }
  std::vector<std::string> zones;
  zones.reserve(instances.size());
  for (const auto& [zone, count] : instances) {
    const auto name = zone.empty() ? R"("")" : zone;
    zones.push_back(count == 0 ? name : fmt::format("{} ({})", name, counted(count, "instance")));
  }
  return fmt::to_string(fmt::join(zones, ", "));
}

}  // namespace

std::string status_text(const Json& status) {
  const auto& zones = status.at("zones");
  std::int64_t alive = 0;
  std::int64_t target = 0;
  for (const auto& zone : zones) {
    alive += zone.at("alive").get<std::int64_t>();
    target += zone.at("target").get<std::int64_t>();
  }
  std::string text;
  if (!zones.empty()) {
    text = table_of(zones,
                    {"zone", "attached", "alive", "target", "spawners", "instances", "players"});
    text += '\n';
  }
  text += fmt::format("{} of {} alive in {}; {}, {}; last event {}.\n", grouped(alive),
                      grouped(target), counted(static_cast<std::int64_t>(zones.size()), "zone"),
                      counted(status.at("open_requests").get<std::int64_t>(), "waiting command"),
                      counted(status.at("unfinished_jobs").get<std::int64_t>(), "unfinished job"),
                      cell_text(status.at("last_event")));
  if (const auto& error = status.at("store_error"); !error.is_null()) {
    text += "The store fails, so nothing is ordered: " + cell_text(error) + '\n';
  }
  return text;
}

std::string spawners_text(const Json& spawners) {
  return spawners.empty() ? "No spawners.\n"
                          : table_of(spawners, {"spawner", "name", "type", "zone", "instance",
                                                "alive", "count"});
}

std::string explanation_text(const Json& explanation) {
  std::string text;
  for (const auto* field : {"alive", "waiting", "remembered", "spent", "open", "loaded"}) {
    text += fmt::format("{:12}{}\n", field, cell_text(explanation.at(field)));
  }
  if (const auto& next = explanation.at("next_spawn_seconds"); !next.is_null()) {
    text += "next spawn  in " + wait_words(next.get<double>()) + '\n';
  }
  for (const auto& reason : explanation.at("reasons")) {
    text += "- " + reason_text(reason) + '\n';
  }
  return text;
}

std::string entities_text(const Json& entities) {
  return entities.empty()
             ? "No entities.\n"
             : table_of(entities, {"entity", "spawner", "kind", "zone", "instance", "x", "z", "y"});
}

std::string definition_text(const Json& details) {
  auto text = fmt::format("Spawner {}{}.\n", cell_text(details.at("id")),
                          details.at("paused").get<bool>() ? ", paused" : "");
  // What is as in a new definition says nothing, and is most of it.
  const auto usual = parse_json(to_json_line(Outcome{SpawnerDetails{}})).value().at("definition");
  auto shown = Json::object();
  for (const auto& [field, value] : details.at("definition").items()) {
    if (usual.value(field, Json()) != value) {
      shown[field] = value;
    }
  }
  return text + shown.dump(2, ' ', true) + '\n';
}

std::string history_text(const Json& events) {
  auto rows = events;
  for (auto& row : rows) {
    row["time (UTC)"] = seconds_as_utc(row.at("t"));
    row["note"] = event_note(row);
  }
  return rows.empty() ? "No events are kept; a spawner's `history` says how many it keeps.\n"
                      : table_of(rows, {"time (UTC)", "event", "entity", "kind", "note"});
}

std::string schedules_text(const Json& schedules) {
  return schedules.empty() ? "No schedules.\n"
                           : table_of(schedules, {"flag", "value", "next_change"});
}

std::string despawn_text(const Json& was_owned) {
  return was_owned.get<bool>() ? "The world is ordered to take it away.\n"
                               : "No spawner owns that entity, so nothing is ordered.\n";
}

std::string reset_text(const Json& exists) {
  return exists.get<bool>() ? "It is reset.\n" : "There is no such spawner.\n";
}

std::string backup_text(const Json& backup) {
  return fmt::format("Saved the state of {} UTC to {}: {}, {}.\n", seconds_as_utc(backup.at("t")),
                     backup.at("file").get<std::string>(),
                     counted(backup.at("rows").get<std::int64_t>(), "row"),
                     counted(backup.at("bytes").get<std::int64_t>(), "byte"));
}

std::string flags_text(const Json& flags) {
  std::string text;
  for (const auto& flag : flags) {
    text += cell_text(flag) + '\n';
  }
  return text.empty() ? "No flags are set.\n" : text;
}

std::string clock_text(const Json& clock) {
  return fmt::format("Day {} ({}, week {}), {}, {}, at speed {}.\n", cell_text(clock.at("day")),
                     cell_text(clock.at("weekday")), cell_text(clock.at("week")),
                     cell_text(clock.at("time")), cell_text(clock.at("phase")),
                     clock.at("speed").get<double>());
}

std::string nodes_text(const Json& nodes) {
  auto rows = nodes;
  for (auto& row : rows) {
    row["zones"] = places_text(row.at("zones"));
  }
  return rows.empty() ? "This service is not a node of a cluster.\n"
                      : table_of(rows, {"node", "address", "home", "local", "draining", "zones"});
}

std::string reload_text(const Json& changes) { return "Reloaded: " + changes_text(changes); }

std::string dry_run_text(const Json& changes) {
  return "Dry run, nothing was changed: " + changes_text(changes);
}

ResultText counted_text(const char* verb, const char* noun) {
  return [=](const Json& count) {
    return fmt::format("{} {}.\n", verb, counted(count.get<std::int64_t>(), noun));
  };
}

std::string rate_text(double rate, std::optional<Duration> length) {
  return rate == 1 ? "That rate is removed.\n"
                   : fmt::format("Respawn delays pass {} times as fast{}.\n", rate,
                                 length ? " for " + duration_words(*length) : "");
}

std::string utc_text(Time time) {
  return cctz::format("%Y-%m-%d %H:%M:%S", std::chrono::floor<std::chrono::seconds>(time),
                      cctz::utc_time_zone());
}

}  // namespace populace
