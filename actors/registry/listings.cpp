#include "actors/registry/listings.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <tuple>
#include <utility>

#include "actors/registry/gather.hpp"

namespace populace {

Handled Listings::on(const TryGetSpawnerOf& query, const Request& /*request*/) const {
  const auto ticket = router_->index().find(query.entity);
  return Outcome{ticket ? owner_of(*ticket) : std::nullopt};
}

Handled Listings::on(const ListSpawners& query, const Request& /*request*/) const {
  SpawnerPage page;
  boost::unordered_flat_map<LifeId, std::size_t> place_on_page;
  const auto& entries = directory_->entries();
  for (auto next = entries.upper_bound(query.after); next != entries.end() && !page.next; ++next) {
    const auto& entry = next->second;
    if (!matches(entry, query)) {
      continue;
    }
    if (std::ssize(page.spawners) == query.limit) {
      page.next = page.spawners.back().spawner;
    } else {
      place_on_page.emplace(entry.life, page.spawners.size());
      page.spawners.push_back({.spawner = entry.id,
                               .type = entry.type(),
                               .name = entry.definition().name,
                               .zone = entry.definition().zone,
                               .instance = entry.definition().instance,
                               .count = entry.definition().count,
                               .tags = entry.definition().tags});
    }
  }
  router_->index().for_each([&](EntityId /*entity*/, const Ticket& ticket) {
    const auto place = place_on_page.find(ticket.life);
    if (place != place_on_page.end() && owner_of(ticket)) {
      ++page.spawners[place->second].alive;
    }
  });
  return page;
}

Expected<EntityPage> Listings::entities(const ListEntities& query) const {
  const OwnerEntry* owner = nullptr;
  if (query.spawner) {
    owner = directory_->find(*query.spawner,
                             {query.zone.value_or(""), query.instance.value_or(InstanceId{})});
    if (owner == nullptr) {
      return failure(ErrorCode::not_found, "there is no " + describe("spawner", *query.spawner));
    }
  }
  const auto place_of = [&](const Ticket& ticket) -> const InstanceRef& {
    return router_->zones().find(ticket.partition)->place;
  };
  std::vector<EntityId> found;
  router_->index().for_each([&](EntityId entity, const Ticket& ticket) {
    if (entity > query.after && (owner == nullptr || owner->life == ticket.life) &&
        owner_of(ticket) && (!query.zone || query.zone == place_of(ticket).zone) &&
        (!query.instance || query.instance == place_of(ticket).instance)) {
      found.push_back(entity);
    }
  });
  const auto end_of_page = found.begin() + std::min(query.limit, std::ssize(found));
  std::ranges::partial_sort(found, end_of_page);
  EntityPage page;
  for (const auto entity : std::ranges::subrange{found.begin(), end_of_page}) {
    const auto ticket = *router_->index().find(entity);
    page.entities.push_back({.entity = entity,
                             .spawner = *owner_of(ticket),
                             .zone = place_of(ticket).zone,
                             .instance = place_of(ticket).instance});
  }
  if (end_of_page != found.end()) {
    page.next = page.entities.back().entity;
  }
  return page;
}

void Listings::add_details(EntityPage page, Callers& callers, const Request& request) const {
  std::map<std::pair<PartitionId, LifeId>, std::vector<SpawnConfirmed>> by_owner;
  for (const auto& listed : page.entities) {
    const auto ticket = *router_->index().find(listed.entity);
    by_owner[{ticket.partition, ticket.life}].push_back(
        {.ticket = ticket, .entity = listed.entity});
  }
  const auto ask_each = [&](const NewRequest& next) {
    for (auto& [owner, entities] : by_owner) {
      if (const auto& partition = *zones_->find(owner.first);
          partition.route->actor || partition.route->on_node) {
        zones_->send(
            partition,
            Describe{.request = next(), .life = owner.second, .entities = std::move(entities)});
      }
    }
  };
  const auto whole = std::make_shared<EntityPage>(std::move(page));
  const auto merge = [whole](const Outcome& outcome) {
    const auto* details = std::get_if<EntityPage>(&outcome);
    for (const auto& one :
         details != nullptr ? std::span{details->entities} : std::span<const EntityInfo>{}) {
      auto& listed =
          *std::ranges::lower_bound(whole->entities, one.entity, {}, &EntityInfo::entity);
      std::tie(listed.kind, listed.x, listed.z, listed.y) = std::tie(one.kind, one.x, one.z, one.y);
    }
  };
  gather(callers, ask_each, merge, [&callers, request, whole] {
    callers.deliver({.request = request, .outcome = std::move(*whole)}, false);
  });
}

std::vector<ZoneStatus> Listings::zones(const PlayerPositions& players) const {
  boost::unordered_flat_map<PartitionId, std::int64_t> alive;
  router_->index().for_each(
      [&](EntityId /*entity*/, const Ticket& ticket) { ++alive[ticket.partition]; });
  std::map<std::string, ZoneStatus> by_name;
  for (const auto& [id, partition] : zones_->all()) {
    if (partition.closing && partition.place.instance == InstanceId{}) {
      continue;
    }
    auto& status = by_name[partition.place.zone];
    status.instances +=
        partition.place.instance != InstanceId{} && !partition.route->closing ? 1 : 0;
    status.alive += alive[id];
  }
  for (const auto& [place, occupants] : players.by_place()) {
    by_name[place.zone].players += std::ssize(occupants.players);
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
    status.attached = router_->worlds().attachment_of(zone).has_value();
    zones.push_back(std::move(status));
  }
  return zones;
}

std::optional<SpawnerId> Listings::owner_of(const Ticket& ticket) const {
  const auto* owner = directory_->find_life(ticket.life);
  const auto* route = router_->zones().find(ticket.partition);
  const bool owns = owner != nullptr && !owner->cancelled && route != nullptr && !route->closing;
  return owns ? std::optional{owner->id} : std::nullopt;
}

bool Listings::matches(const OwnerEntry& entry, const ListSpawners& query) const {
  const auto& definition = entry.definition();
  if (entry.cancelled || (query.zone && query.zone != definition.zone) ||
      (query.with_tag && std::ranges::count(definition.tags, *query.with_tag) == 0)) {
    return false;
  }
  return !query.instance || query.instance == definition.instance ||
         (definition.instance_template &&
          zones_->find({definition.zone, *query.instance}) != nullptr);
}

}  // namespace populace
