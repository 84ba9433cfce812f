#include "actors/registry/listings.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace populace {

Handled Listings::on(const ListSpawners& query, const Request& /*request*/) const {
  SpawnerPage page;
  const auto& entries = directory_->entries();
  for (auto next = entries.upper_bound(query.after); next != entries.end() && !page.next; ++next) {
    const auto& entry = next->second;
    if (!matches(entry, query)) {
      continue;
    }
    if (std::ssize(page.spawners) == query.limit) {
      page.next = page.spawners.back().spawner;
    } else {
      page.spawners.push_back({.spawner = entry.id,
                               .type = entry.type(),
                               .name = entry.definition().name,
                               .zone = entry.definition().zone,
                               .instance = entry.definition().instance,
                               .count = entry.definition().count});
    }
  }
  for (const auto& [entity, owned] : entities_->index().owned()) {
    const auto info =
        std::ranges::lower_bound(page.spawners, owned.owner, {}, &SpawnerInfo::spawner);
    if (info != page.spawners.end() && info->spawner == owned.owner &&
        entities_->still_owned(owned)) {
      ++info->alive;
    }
  }
  return page;
}

Handled Listings::on(const ListEntities& query, const Request& /*request*/) const {
  const OwnerEntry* owner = nullptr;
  if (query.spawner) {
    owner = directory_->find(*query.spawner,
                             {query.zone.value_or(""), query.instance.value_or(InstanceId{})});
    if (owner == nullptr) {
      return Error{.code = ErrorCode::not_found,
                   .message = "there is no " + describe("spawner", *query.spawner)};
    }
  }
  const auto place_of = [&](const EntityIndex::Owned& owned) -> const InstanceRef& {
    return zones_->find(owned.ticket.partition)->place;
  };
  std::vector<EntityId> found;
  for (const auto& [entity, owned] : entities_->index().owned()) {
    if (entity > query.after && (owner == nullptr || owner->id == owned.owner) &&
        entities_->still_owned(owned) && (!query.zone || query.zone == place_of(owned).zone) &&
        (!query.instance || query.instance == place_of(owned).instance)) {
      found.push_back(entity);
    }
  }
  const auto end_of_page = found.begin() + std::min(query.limit, std::ssize(found));
  std::ranges::partial_sort(found, end_of_page);
  EntityPage page;
  for (const auto entity : std::ranges::subrange{found.begin(), end_of_page}) {
    const auto& owned = *entities_->index().find(entity);
    page.entities.push_back({.entity = entity,
                             .spawner = owned.owner,
                             .zone = place_of(owned).zone,
                             .instance = place_of(owned).instance});
  }
  if (end_of_page != found.end()) {
    page.next = page.entities.back().entity;
  }
  return page;
}

std::vector<ZoneStatus> Listings::zones(Links& links, const Players& players) const {
  boost::unordered_flat_map<PartitionId, std::int64_t> alive;
  for (const auto& [entity, owned] : entities_->index().owned()) {
    ++alive[owned.ticket.partition];
  }
  auto players_in = players.count_by_partition();
  std::map<std::string, ZoneStatus> by_name;
  for (const auto& [id, partition] : zones_->all()) {
    auto& status = by_name[partition.place.zone];
    status.instances += partition.place.instance != InstanceId{} && !partition.closing ? 1 : 0;
    status.alive += alive[id];
    status.players += players_in[id];
  }
  for (const auto& [id, entry] : directory_->entries()) {
    if (!entry.cancelled) {
      auto& status = by_name[entry.definition().zone];
      ++status.spawners;
      status.target += directory_->slots_of(entry.definition());
    }
  }
  std::vector<ZoneStatus> zones;
  zones.reserve(by_name.size());
  for (auto& [zone, status] : by_name) {
    status.zone = zone;
    status.attached = links.attachment_of(zone).has_value();
    zones.push_back(std::move(status));
  }
  return zones;
}

bool Listings::matches(const OwnerEntry& entry, const ListSpawners& query) const {
  const auto& definition = entry.definition();
  if (entry.cancelled || (query.zone && query.zone != definition.zone)) {
    return false;
  }
  return !query.instance || query.instance == definition.instance ||
         (definition.instance_template &&
          zones_->find({definition.zone, *query.instance}) != nullptr);
}

}  // namespace populace
