#include "src/cluster/local_worlds.hpp"

#include <algorithm>
#include <populace/caf_types.hpp>

namespace populace::cluster {

void LocalWorlds::send_home(ClientId client, auto message) const {
  self_.send(*member_, FromClient{.client = client, .message = std::move(message)});
}

ClientId LocalWorlds::client_id_of(const caf::actor_addr& actor) const {
  const auto world = std::ranges::find_if(
      worlds_, [&](const auto& entry) { return entry.second.actor.address() == actor; });
  return world == worlds_.end() ? ClientId{} : world->first;
}

LocalWorlds::World* LocalWorlds::sender() {
  const auto world = worlds_.find(client_id_of(self_.sender().address()));
  return world == worlds_.end() ? nullptr : &world->second;
}

void LocalWorlds::take(ConnectWorld& request) {
  const auto actor = self_.sender();
  if (!actor) {
    return;
  }
  auto client = client_id_of(actor.address());
  if (client == ClientId{}) {
    client = last_client_ = ClientId{number(last_client_) + 1};
    self_.watch(actor);
  }
  worlds_[client] = {.client = client,
                     .actor = actor,
                     .connection = {.request = std::move(request), .since = self_.now()},
                     .window = {self_.environment()->order_window, resend_after_}};
  send_home(client, worlds_[client].connection);
}

void LocalWorlds::take(Attach& attach) {
  if (const auto* world = sender()) {
    send_home(world->client, std::move(attach));
  }
}

void LocalWorlds::take(WorldReport& report) {
  if (auto* world = sender()) {
    if (report.epoch == world->epoch) {
      world->window.note(report.notices, self_.now());
      release_orders(*world);
    }
    send_home(world->client, std::move(report));
  }
}

void LocalWorlds::resume() const {
  for (const auto& [client, world] : worlds_) {
    if (!world.detached) {
      send_home(client, world.connection);
    }
  }
}

void LocalWorlds::release_orders() {
  for (auto& [client, world] : worlds_) {
    release_orders(world);
  }
}

void LocalWorlds::remove(ClientId client) {
  worlds_.erase(client);
  send_home(client, WorldGone{});
}

void LocalWorlds::release_orders(World& world) const {
  if (auto orders = world.window.release(self_.now()); !orders.empty()) {
    self_.send(world.actor, Orders{.epoch = world.epoch, .orders = std::move(orders)});
  }
}

void LocalWorlds::start_epoch(World& world, Epoch epoch) {
  world.window.clear();
  world.epoch = epoch;
}

void LocalWorlds::pass_on(World& world, AttachRequest request) const {
  world.detached = false;
  start_epoch(world, {});
  self_.send(world.actor, request);
}

void LocalWorlds::pass_on(World& world, Detached detached) const {
  world.detached = true;
  start_epoch(world, {});
  self_.send(world.actor, std::move(detached));
}

void LocalWorlds::pass_on(World& world, Orders orders) const {
  // A zone that bypasses the home may hear of a `Detached` or a new epoch later than its world.
  if (world.detached || orders.epoch < world.epoch) {
    return;
  }
  if (orders.epoch != world.epoch) {
    start_epoch(world, orders.epoch);
  }
  world.window.admit(orders.orders, self_.now());
  if (!orders.orders.empty()) {
    self_.send(world.actor, std::move(orders));
  }
}

void LocalWorlds::pass_on(World& world, RepeatProbe probe) const {
  if (!world.window.has_waiting(probe.partition)) {
    send_home(world.client, probe);
  }
}

void LocalWorlds::pass_on(World& world, const ZonesTaken& taken) {
  for (const auto partition : taken.partitions) {
    world.window.drop_waiting_spawns(partition);
  }
}

}  // namespace populace::cluster
