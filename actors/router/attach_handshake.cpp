#include "actors/router/attach_handshake.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <populace/caf_types.hpp>

#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

constexpr std::string_view displaced = "another world has taken its zones";

bool covers(const ConnectedWorld& newer, const ConnectedWorld& older) {
  return !newer.zones || (older.zones && std::ranges::includes(*newer.zones, *older.zones));
}

/// Takes the newer world's zones from the older. True if that has none left.
bool take_zones_from(ConnectedWorld& older, const ConnectedWorld& newer) {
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

ConnectedWorld* AttachHandshake::connect(const caf::actor& actor, const ConnectWorld& request,
                                         Time since, NewestAtConnect newest) {
  if (const auto problems = validate(request); !problems.empty()) {
    const auto reason = to_error(problems).message;
    self_.log().warn("a world is refused: " + reason);
    self_.send(actor, Detached{.reason = reason});
    return nullptr;
  }
  ConnectedWorld world{.actor = actor, .since = since, .newest = newest};
  if (!zones_->in_cluster()) {
    world.window = {self_.environment()->order_window, self_.settings().resend_after};
  }
  if (request.zones) {
    world.zones.emplace(request.zones->begin(), request.zones->end());
  }
  if (!share_out_zones(world)) {
    self_.send(actor, Detached{.reason = std::string{displaced}});
    return nullptr;
  }
  self_.watch(actor);
  request_attach(worlds_->all().emplace_back(std::move(world)));
  return &worlds_->all().back();
}

ConnectedWorld* AttachHandshake::accept(const caf::actor& actor, const Attach& attach) {
  auto* world = worlds_->find(actor);
  if (world == nullptr || world->attachment || world->request != attach.request || suspended_) {
    return nullptr;  // a copy, or the answer to an older request
  }
  if (attach.protocol != protocol_version) {
    disconnect(*world, fmt::format("the world speaks version {} of the protocol, and populace {}",
                                   attach.protocol, protocol_version));
    return nullptr;
  }
  host_->note_epoch(attach.epoch);
  if (attach.epoch < world->request.epoch || worlds_->attached_at(attach.epoch) != nullptr) {
    request_attach(*world);
    return nullptr;
  }
  host_->before_attach(*world, attach);
  world->attachment = {.epoch = attach.epoch, .incarnation = attach.incarnation};
  world->incarnation = attach.incarnation;
  self_.log().info(fmt::format("a world attached at epoch {}, with {} live entities",
                               number(attach.epoch), attach.live.size()));
  return world;
}

void AttachHandshake::request_attach(ConnectedWorld& world) {
  detach(world);
  world.request = {.run = self_.settings().run, .epoch = host_->next_epoch()};
  resend_request(world);
}

void AttachHandshake::resend_request(const ConnectedWorld& world) const {
  if (world.actor && !suspended_) {
    self_.send(world.actor, world.request);
  }
}

void AttachHandshake::on_down(const caf::actor_addr& actor) {
  for (auto& world : worlds_->all()) {
    if (world.actor && world.actor.address() == actor) {
      detach(world);
      world.actor = {};
    }
  }
}

void AttachHandshake::suspend(bool suspended) {
  suspended_ = suspended;
  for (auto& world : worlds_->all()) {
    if (world.actor) {
      request_attach(world);
    }
  }
}

bool AttachHandshake::share_out_zones(ConnectedWorld& newcomer) {
  for (const auto& other : worlds_->all()) {
    if (other.since > newcomer.since && take_zones_from(newcomer, other)) {
      return false;
    }
  }
  worlds_->all().remove_if([&](ConnectedWorld& other) {
    if (other.since > newcomer.since) {
      return false;
    }
    if (other.actor == newcomer.actor) {
      detach(other);
      other.actor = {};
    } else if (other.actor && covers(newcomer, other)) {
      disconnect(other, std::string{displaced});
    }
    return take_zones_from(other, newcomer);
  });
  return true;
}

void AttachHandshake::detach(ConnectedWorld& world) {
  world.attachment.reset();
  world.reconciliation = {};
  world.window.clear();
  for (auto* route : worlds_->routes_of(world)) {
    zones_->send_throttled(*route, Detach{}, 0);
  }
}

void AttachHandshake::disconnect(ConnectedWorld& world, std::string reason) {
  self_.log().warn("a world is detached: " + reason);
  detach(world);
  self_.send(std::exchange(world.actor, {}), Detached{.reason = std::move(reason)});
}

}  // namespace populace
