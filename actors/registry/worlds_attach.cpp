// How a world connects and attaches, and what that ends.

#include <algorithm>
#include <fmt/format.h>
#include <populace/caf_types.hpp>
#include <set>
#include <utility>

#include "actors/registry/worlds.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

constexpr std::string_view displaced = "another world has taken its zones";

bool covers(const Link& newer, const Link& older) {
  return !newer.zones || (older.zones && std::ranges::includes(*newer.zones, *older.zones));
}

/// Takes the newer link's zones from the older. True if it has none left.
bool give_way(Link& older, const Link& newer) {
  if (covers(newer, older)) {
    return true;
  }
  if (older.zones) {
    std::erase_if(*older.zones,
                  [&](const std::string& zone) { return newer.zones->contains(zone); });
  }
  return false;
}

}  // namespace

void Worlds::connect(const caf::actor& world, const ConnectWorld& request, Time since) {
  if (const auto problems = validate(request); !problems.empty()) {
    const auto reason = to_error(problems).message;
    home_->self().log().warn("a world is refused: " + reason);
    home_->self().send(world, Detached{.reason = reason});
    return;
  }
  Link link{.world = world,
            .since = since,
            .last_owner_before = home_->counters().owner,
            .last_anchor_before = bosses_->announcements()};
  if (request.zones) {
    link.zones.emplace(request.zones->begin(), request.zones->end());
  }
  if (!settle_zones(link)) {
    home_->self().send(world, Detached{.reason = std::string{displaced}});
    return;
  }
  home_->self().watch(world);
  request_attach(links_->all().emplace_back(std::move(link)));
}

void Worlds::attach(const caf::actor& world, Attach& attach) {
  const auto link = std::ranges::find(links_->all(), world, &Link::world);
  if (link == links_->all().end() || link->attachment || link->request != attach.request ||
      suspended_) {
    return;  // a copy, or the answer to an older request
  }
  if (attach.protocol != protocol_version) {
    turn_away(*link, fmt::format("the world speaks version {} of the protocol, and populace {}",
                                 attach.protocol, protocol_version));
    return;
  }
  home_->raise_epoch_to(attach.epoch);
  if (attach.epoch < link->request.epoch || links_->attached_at(attach.epoch) != nullptr) {
    request_attach(*link);
    return;
  }
  bury_earlier_world(*link, attach.incarnation);
  if (attach.instances) {
    adopt_instances(*link, *attach.instances);
  }
  link->attachment = {.epoch = attach.epoch, .incarnation = attach.incarnation};
  link->incarnation = attach.incarnation;
  adopt_players(*link, attach.players);
  hand_out(*link, attach);
  bosses_->repeat_day();
  home_->self().log().info(fmt::format("a world attached at epoch {}, with {} live entities",
                                       number(attach.epoch), attach.live.size()));
}

void Worlds::on_down(const caf::actor_addr& actor) {
  for (auto& link : links_->all()) {
    if (link.world && link.world.address() == actor) {
      detach(link);
      link.world = {};
    }
  }
}

void Worlds::reattach(const std::set<std::string>& zones) {
  for (auto& link : links_->all()) {
    const auto is_its = [&](const std::string& zone) { return links_->of_zone(zone) == &link; };
    if (link.world && std::ranges::any_of(zones, is_its)) {
      request_attach(link);
    }
  }
}

void Worlds::suspend(bool suspended) {
  suspended_ = suspended;
  for (const auto& [ticket, update] : std::exchange(held_updates_, {})) {
    entities_->on(update, {});
  }
  for (auto& link : links_->all()) {
    if (link.world) {
      request_attach(link);
    }
  }
}

void Worlds::deactivate(Partition& instance) {
  owners_->deactivate(instance);
  players_->evict_from(instance.place);
}

bool Worlds::settle_zones(Link& newcomer) {
  for (const auto& other : links_->all()) {
    if (other.since > newcomer.since && give_way(newcomer, other)) {
      return false;
    }
  }
  links_->all().remove_if([&](Link& other) {
    if (other.since > newcomer.since) {
      return false;
    }
    if (other.world == newcomer.world) {
      detach(other);
      other.world = {};
    } else if (other.world && covers(newcomer, other)) {
      turn_away(other, std::string{displaced});
    }
    return give_way(other, newcomer);
  });
  return true;
}

void Worlds::detach(Link& link) {
  link.attachment.reset();
  link.unresolved.clear();
  link.held.clear();
  link.strays.clear();
  for (auto* partition : partitions_of(link)) {
    zones_->send_in_turn(*partition, Detach{}, 0);
  }
}

void Worlds::request_attach(Link& link) {
  detach(link);
  link.request = {.run = home_->rules().run, .epoch = home_->next(&CountersRow::epoch)};
  if (!suspended_) {
    home_->self().send(link.world, link.request);
  }
}

void Worlds::turn_away(Link& link, std::string reason) {
  home_->self().log().warn("a world is detached: " + reason);
  detach(link);
  home_->self().send(std::exchange(link.world, {}), Detached{.reason = std::move(reason)});
}

std::vector<Partition*> Worlds::partitions_of(const Link& link) const {
  std::vector<Partition*> partitions;
  for (auto& [id, partition] : zones_->all()) {
    if (links_->of_zone(partition.place.zone) == &link) {
      partitions.push_back(&partition);
    }
  }
  return partitions;
}

void Worlds::bury_earlier_world(const Link& link, Incarnation incarnation) {
  std::set<std::string> reborn;
  for (auto* partition : partitions_of(link)) {
    if (partition->incarnation && partition->incarnation != incarnation) {
      reborn.insert(partition->place.zone);
    }
  }
  players_->attach(link, incarnation);
  std::vector<const OwnerEntry*> unnamed;
  for (const auto& [id, entry] : owners_->directory().entries()) {
    const auto& definition = entry.definition();
    if (id <= link.last_owner_before && definition.name.empty() && !entry.cancelled &&
        reborn.contains(definition.zone)) {
      unnamed.push_back(&entry);
    }
  }
  for (const auto* entry : unnamed) {
    owners_->remove(*entry);
  }
  bosses_->drop_anchors_in(reborn, link.last_anchor_before);
}

void Worlds::adopt_instances(const Link& link, const std::vector<InstanceRef>& instances) {
  const std::set<InstanceRef> listed{instances.begin(), instances.end()};
  for (auto* partition : partitions_of(link)) {
    if (partition->place.instance != InstanceId{} && !partition->closing &&
        !listed.contains(partition->place)) {
      deactivate(*partition);
    }
  }
  for (const auto& instance : listed) {
    if (links_->of_zone(instance.zone) != &link || zones_->check_active(instance)) {
      continue;
    }
    const auto problems = validate(ActivateInstance{instance.zone, instance.instance});
    const auto done = problems.empty() ? owners_->activate(instance)
                                       : Expected<void>{tl::unexpect, to_error(problems)};
    if (!done) {
      home_->self().log().warn("an instance of the world stays inactive: " + done.error().message);
    }
  }
}

void Worlds::adopt_players(const Link& link, const std::vector<MovePlayer>& players) {
  for (const auto& player : players) {
    if (links_->of_zone(player.zone) != &link) {
      continue;
    }
    const auto problems = validate(Command{player});
    const auto outcome = problems.empty() ? *players_->on(player, {}) : to_error(problems);
    if (const auto* error = std::get_if<Error>(&outcome)) {
      home_->self().log().warn("a player of the world is left out: " + error->message);
    }
  }
}

void Worlds::hand_out(Link& link, Attach& attach) {
  std::map<Partition*, Inventory> shares;
  const auto share_for = [&](Notice& notice) -> Inventory* {
    auto* partition = partition_of(link, ticket_in(notice));
    if (partition == nullptr) {
      disown(link, notice);
      return nullptr;
    }
    entities_->note(notice);
    return &shares[partition];
  };
  for (const auto& removal : attach.removals) {
    Notice notice = removal;
    if (auto* share = vet(notice) ? share_for(notice) : nullptr) {
      share->removals.push_back(std::get<RemoveEntity>(notice));
    }
  }
  for (const auto& live : attach.live) {
    if (Notice notice = live; vet(notice) && std::holds_alternative<SpawnConfirmed>(notice)) {
      link.unresolved.emplace(live.ticket, live.entity);
      if (auto* share = share_for(notice)) {
        share->live.push_back(std::get<SpawnConfirmed>(notice));
      }
    }
  }
  for (auto* partition : partitions_of(link)) {
    if (std::exchange(partition->incarnation, attach.incarnation) != attach.incarnation) {
      zones_->save(*partition);
    }
    auto& share = shares[partition];
    share.attachment = *link.attachment;
    const auto to_fill = owners_->directory().slots_in(partition->place) - std::ssize(share.live);
    if (share.removals.empty()) {
      zones_->send_in_turn(*partition, std::move(share), std::max<std::int64_t>(to_fill, 0));
    } else {
      zones_->send(*partition, std::move(share));  // nothing that a save needs may wait in line
    }
  }
}

}  // namespace populace
