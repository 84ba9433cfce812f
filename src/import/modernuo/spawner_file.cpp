#include "src/import/modernuo/spawner_file.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <limits>
#include <nlohmann/json.hpp>
#include <populace/limits.hpp>

#include "messages/json/read_parts.hpp"
#include "messages/text.hpp"

namespace populace::modernuo {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t largest_int = std::numeric_limits<std::int32_t>::max();

std::string optional_text(const JsonField& field) { return field ? field.text() : ""; }

std::int64_t whole_or(const JsonField& field, std::int64_t fallback, std::int64_t most) {
  return field ? field.whole(-most, most) : fallback;
}

SpawnerType read_type(const JsonField& spawner) {
  constexpr auto names =
      std::to_array<std::string_view>({"Spawner", "RegionSpawner", "ProximitySpawner"});
  const auto field = spawner["$type"] ? spawner["$type"] : spawner["type"];  // older files
  if (!field) {
    return spawner["region"] ? SpawnerType::region : SpawnerType::plain;
  }
  const auto given = field.text();
  const auto* found =
      std::ranges::find_if(names, [&](auto name) { return same_name(name, given); });
  if (found == names.end()) {
    field.refuse(list_choices(names));
    return SpawnerType::plain;
  }
  return static_cast<SpawnerType>(found - names.begin());
}

/// A guid of zeros stands for none.
std::string read_guid(const JsonField& field) {
  const auto guid = boost::to_lower_copy(optional_text(field), std::locale::classic());
  return guid.find_first_not_of("0-") == std::string::npos ? "" : guid;
}

Entry read_entry(const JsonField& entry, ImportReport& notes) {
  if (!entry.is_object()) {
    entry.refuse("an object");
    return {};
  }
  entry.count_others({"name", "probability", "maxCount", "properties", "parameters"}, notes);
  const Entry usual;
  return {
      .name = entry["name"].text(),
      .probability = whole_or(entry["probability"], usual.probability, limits::count),
      .max_count = entry["maxCount"] ? entry["maxCount"].whole(0, largest_int) : usual.max_count,
      .properties = optional_text(entry["properties"]),
      .parameters = optional_text(entry["parameters"])};
}

Duration read_delay(const JsonField& field, Duration usual, ImportReport& notes) {
  if (field) {
    return read_time_span(field);
  }
  notes.count("missing delays made 5 and 10 minutes", field.where());
  return usual;
}

SpawnerRecord read_spawner(const JsonField& spawner, ImportReport& notes) {
  spawner.count_others(
      {"$type", "type", "guid", "name", "map", "location", "count", "minDelay", "maxDelay", "team",
       "homeRange", "spawnBounds", "region", "walkingRange", "triggerRange", "entries"},
      notes);
  SpawnerRecord record{.where = spawner.where(),
                       .type = read_type(spawner),
                       .guid = read_guid(spawner["guid"]),
                       .name = optional_text(spawner["name"]),
                       .map = read_map_name(spawner["map"]),
                       .location = read_location(spawner["location"]),
                       .count = spawner["count"].whole(0, limits::count),
                       .min_delay = read_delay(spawner["minDelay"], 5min, notes),
                       .max_delay = read_delay(spawner["maxDelay"], 10min, notes),
                       .team = whole_or(spawner["team"], 0, largest_int),
                       .region = optional_text(spawner["region"]),
                       .walking_range = whole_or(spawner["walkingRange"], 0, largest_int),
                       .trigger_range = whole_or(spawner["triggerRange"], 0, farthest)};
  if (const auto range = whole_or(spawner["homeRange"], -1, farthest); range >= 0) {
    record.home_range = range;
  }
  if (const auto bounds = spawner["spawnBounds"]) {
    record.bounds = read_rectangle(bounds);
  }
  for (const auto& entry : spawner["entries"].list()) {
    record.entries.push_back(read_entry(entry, notes));
  }
  return record;
}

}  // namespace

std::vector<SpawnerRecord> read_spawner_file(const std::filesystem::path& file,
                                             SourceErrors& errors, ImportReport& notes) {
  JsonSource source{file, errors};
  std::vector<SpawnerRecord> records;
  for (const auto& item : source.items("a list of spawners")) {
    if (errors.full()) {
      break;
    }
    if (const JsonField spawner{source, item}; spawner.is_object()) {
      records.push_back(read_spawner(spawner, notes));
    } else {
      spawner.refuse("a spawner");
    }
  }
  return records;
}

}  // namespace populace::modernuo
