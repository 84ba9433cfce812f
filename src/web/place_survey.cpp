#include "src/web/place_survey.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>
#include <utility>

namespace populace {
namespace {

/// What the service lists for one place.
struct PlaceListing {
  std::vector<SpawnerInfo> spawners{};
  std::vector<EntityInfo> entities{};
  std::vector<PlayerView> players{};
};

/// Rounds to save room, keeping whole units and 2,000 steps across the points' extent.
void round_off(std::vector<Vec2>& points) {
  const auto [west, east] = std::ranges::minmax(points, {}, &Vec2::x);
  const auto [south, north] = std::ranges::minmax(points, {}, &Vec2::z);
  const double extent = std::max(east.x - west.x, north.z - south.z);
  const double digits = std::ceil(std::log10(2000 / std::max(extent, 1e-9)));
  const double scale = std::pow(10, std::clamp(digits, 0.0, 5.0));
  for (auto& point : points) {
    point = {.x = std::round(point.x * scale) / scale, .z = std::round(point.z * scale) / scale};
  }
}

void add_herds(PlaceView& view, const std::vector<EntityInfo>& entities, const ReadModel& model) {
  std::map<std::pair<SpawnerId, std::string_view>, std::vector<Vec2>> herds;
  std::size_t shown = 0;
  for (const auto& info : entities) {
    const auto* seen = model.entities.find(info.entity);
    if (seen != nullptr && shown < most_entities_on_a_map) {
      herds[{info.spawner, seen->kind}].push_back(seen->at);
      ++shown;
    }
  }
  view.partial = shown < entities.size();
  for (auto& [key, points] : herds) {
    round_off(points);
    view.herds.push_back(
        {.spawner = key.first, .kind = std::string{key.second}, .at = std::move(points)});
  }
}

PlaceView view_of_place(const InstanceRef& place, PlaceListing listing, const ReadModel& model) {
  PlaceView view;
  view.zone = place.zone;
  view.instance = {place.instance};
  view.players = std::move(listing.players);
  for (const auto& info : listing.spawners) {
    const auto* display = model.displays.find(display_key(info));
    if (display != nullptr && info.type != OwnerType::boss) {
      view.areas.emplace_back(display->area).spawner = info.spawner;
    }
  }
  add_herds(view, listing.entities, model);
  return view;
}

PlayerView view_of_player(const MovePlayer& player) {
  return {.name = player.player, .at = {.x = player.x, .z = player.z}};
}

}  // namespace

Expected<PlaceView> survey_place(const AskService& ask, SharedReadModel& shared_model,
                                 const InstanceRef& place) {
  auto spawners = ask_for_spawners(ask, place);
  auto entities = spawners.and_then(
      [&](const auto&) { return ask_for_entities(ask, place, most_entities_on_a_map + 1); });
  if (!entities) {
    return tl::unexpected{entities.error()};
  }
  PlaceListing listing{.spawners = *std::move(spawners), .entities = *std::move(entities)};
  return shared_model.with([&](const ReadModel& model) {
    for (const auto& [name, player] : model.players) {
      if (player.zone == place.zone && player.instance == place.instance) {
        listing.players.push_back(view_of_player(player));
      }
    }
    return view_of_place(place, std::move(listing), model);
  });
}

Expected<std::vector<PlaceView>> survey_all_places(const AskService& ask,
                                                   SharedReadModel& shared_model) {
  const auto spawners = ask_for_spawners(ask);
  const auto entities = spawners.and_then([&](const auto&) { return ask_for_entities(ask); });
  if (!entities) {
    return tl::unexpected{entities.error()};
  }
  return shared_model.with([&](const ReadModel& model) {
    std::map<InstanceRef, PlaceListing> listings;
    for (const auto& instance : model.known_instances()) {
      listings.try_emplace(instance);
    }
    for (const auto& info : *spawners) {
      const InstanceRef home{.zone = info.zone, .instance = info.instance};
      listings[home].spawners.push_back(info);
      for (auto copy = listings.upper_bound(home);
           info.type == OwnerType::instance_template && copy != listings.end() &&
           copy->first.zone == info.zone;
           ++copy) {
        copy->second.spawners.push_back(info);
      }
    }
    for (const auto& info : *entities) {
      listings[{.zone = info.zone, .instance = info.instance}].entities.push_back(info);
    }
    for (const auto& [name, player] : model.players) {
      listings[{.zone = player.zone, .instance = player.instance}].players.push_back(
          view_of_player(player));
    }
    std::vector<PlaceView> views;
    views.reserve(listings.size());
    for (auto& [place, listing] : listings) {
      views.push_back(view_of_place(place, std::move(listing), model));
    }
    return views;
  });
}

}  // namespace populace
