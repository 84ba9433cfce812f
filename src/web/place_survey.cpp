#include "src/web/place_survey.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>
#include <utility>

#include "src/web/refresh_displays.hpp"

namespace populace {
namespace {

/// What the service lists for one place.
struct PlaceListing {
  std::vector<SpawnerInfo> spawners{};
  std::vector<EntityInfo> entities{};
  std::vector<PlayerView> players{};
  bool shows_ids = false;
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

void add_herds(PlaceView& view, const PlaceListing& listing) {
  std::map<std::pair<SpawnerId, std::string_view>, std::vector<const EntityInfo*>> herds;
  std::size_t shown = 0;
  for (const auto& info : listing.entities) {
    if (info.kind && info.x && info.z && shown < most_entities_on_a_map) {
      herds[{info.spawner, *info.kind}].push_back(&info);
      ++shown;
    }
  }
  view.partial = shown < listing.entities.size();
  for (const auto& [key, members] : herds) {
    HerdView herd{.spawner = key.first, .kind = std::string{key.second}};
    auto* ids = listing.shows_ids ? &herd.ids.emplace() : nullptr;
    for (const auto* info : members) {
      herd.at.push_back({.x = *info->x, .z = *info->z});
      if (ids != nullptr) {
        ids->push_back(std::to_string(number(info->entity)));
      }
    }
    round_off(herd.at);
    view.herds.push_back(std::move(herd));
  }
}

/// All but the herds, which need no lock on the model.
PlaceView view_of_place(const InstanceRef& place, PlaceListing& listing, const ReadModel& model) {
  PlaceView view;
  view.zone = place.zone;
  view.instance = {place.instance};
  view.players = std::move(listing.players);
  for (const auto& info : listing.spawners) {
    if (const auto* display = model.display_of(info); display != nullptr && display->area) {
      view.areas.emplace_back(*display->area).spawner = info.spawner;
    }
  }
  return view;
}

PlayerView view_of_player(const MovePlayer& player) {
  const auto rounded = [](double coordinate) { return std::round(coordinate * 100) / 100; };
  return {.name = player.player, .at = {.x = rounded(player.x), .z = rounded(player.z)}};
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
  refresh_displays(ask, shared_model, *spawners);
  PlaceListing listing{
      .spawners = *std::move(spawners), .entities = *std::move(entities), .shows_ids = true};
  auto view = shared_model.with([&](const ReadModel& model) {
    for (const auto& [name, player] : model.players) {
      if (player.zone == place.zone && player.instance == place.instance) {
        listing.players.push_back(view_of_player(player));
      }
    }
    return view_of_place(place, listing, model);
  });
  add_herds(view, listing);
  if (auto flags = ask_one(ask, GetFlags{.zone = place.zone, .instance = place.instance})) {
    view.flags = *std::move(flags);
  }
  return view;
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
      add_herds(views.emplace_back(view_of_place(place, listing, model)), listing);
    }
    return views;
  });
}

}  // namespace populace
