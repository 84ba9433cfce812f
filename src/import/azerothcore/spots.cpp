#include "src/import/azerothcore/spots.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <limits>
#include <nlohmann/json.hpp>

#include "messages/json/read_parts.hpp"
#include "src/import/azerothcore/events.hpp"

namespace populace::azerothcore {

Spot SpotMaker::make(SpawnId id, const SpawnRow& spawn) {
  Spot spot{.presence = {.map = spawn.map, .events = events_of(*database_, id)},
            .pose = spawn.pose,
            .delay_seconds = static_cast<double>(spawn.delay_seconds),
            .spawns = {id}};
  for (const auto number : spawn.kinds) {
    if (number == 0) {
      continue;
    }
    auto name = SpawnId{.type = id.type, .number = number}.name();
    if (const auto same = std::ranges::find(spot.kinds, name, &PointKind::kind);
        same != spot.kinds.end()) {
      ++same->weight;
    } else {
      spot.kinds.push_back({.kind = std::move(name), .appearance = appearance(spawn.appearance)});
    }
  }
  return spot;
}

const Payload& SpotMaker::appearance(const std::string* json) {
  constexpr std::size_t most_cached = 4096;
  if (appearances_.size() == most_cached) {
    appearances_.clear();
  }
  const auto [entry, fresh] = appearances_.try_emplace(json);
  if (fresh && *json != "{}") {
    Problems none;
    read_json(parse_json(*json).value(), entry->second, FieldPath{}, none);
  }
  return entry->second;
}

std::set<std::int64_t> events_of(const Database& database, SpawnId id) {
  std::set<std::int64_t> events;
  const auto& rows = database.in_events;
  for (auto row = rows.lower_bound({id, std::numeric_limits<std::int64_t>::min()});
       row != rows.end() && row->first.first == id; ++row) {
    events.insert(row->first.second);
  }
  return events;
}

SpawnerDefinition spawner_for(const Presence& presence, const std::set<std::uint32_t>& dungeons) {
  SpawnerDefinition spawner{.zone = fmt::format("map-{}", presence.map),
                            .instance_template = dungeons.contains(presence.map)};
  for (const auto event : presence.events) {
    (event > 0 ? spawner.when.any_flags : spawner.when.unless)
        .push_back(event_flag(std::abs(event)));
  }
  return spawner;
}

}  // namespace populace::azerothcore
