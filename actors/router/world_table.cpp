#include "actors/router/world_table.hpp"

#include <algorithm>

namespace populace {

std::optional<Attachment> WorldTable::attachment_of(const std::string& zone) const {
  const auto* world = of_zone(zone);
  return world == nullptr ? std::nullopt : world->attachment;
}

std::optional<Incarnation> WorldTable::incarnation_of(const std::string& zone) const {
  const auto attachment = attachment_of(zone);
  return attachment ? std::optional{attachment->incarnation} : std::nullopt;
}

bool WorldTable::any_attaching() const {
  return std::ranges::any_of(
      worlds_, [](const ConnectedWorld& world) { return world.actor && !world.attachment; });
}

ZoneRoute* WorldTable::route_of(const ConnectedWorld& world, PartitionId partition) const {
  auto* route = zones_->find(partition);
  return route != nullptr && serves(world, route->place.zone) ? route : nullptr;
}

std::vector<ZoneRoute*> WorldTable::routes_of(const ConnectedWorld& world) const {
  std::vector<ZoneRoute*> routes;
  for (auto& [partition, route] : zones_->all()) {
    if (serves(world, route.place.zone)) {
      routes.push_back(&route);
    }
  }
  return routes;
}

bool WorldTable::is_anothers(const ConnectedWorld& world, PartitionId partition) const {
  const auto* route = zones_->find(partition);
  return route != nullptr && !serves(world, route->place.zone);
}

ConnectedWorld* WorldTable::find(const caf::actor& actor) {
  const auto found = std::ranges::find(worlds_, actor, &ConnectedWorld::actor);
  return actor && found != worlds_.end() ? &*found : nullptr;
}

ConnectedWorld* WorldTable::attached_at(Epoch epoch) {
  for (auto& world : worlds_) {
    if (world.attachment && world.attachment->epoch == epoch) {
      return &world;
    }
  }
  return nullptr;
}

ConnectedWorld* WorldTable::attached_to(const std::string& zone) {
  const auto attachment = attachment_of(zone);
  return attachment ? attached_at(attachment->epoch) : nullptr;
}

const ConnectedWorld* WorldTable::of_zone(const std::string& zone) const {
  const ConnectedWorld* of_all = nullptr;
  for (const auto& world : worlds_) {
    if (!world.zones) {
      of_all = &world;
    } else if (world.zones->contains(zone)) {
      return &world;
    }
  }
  return of_all;
}

}  // namespace populace
