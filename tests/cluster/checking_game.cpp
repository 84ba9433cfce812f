#include "tests/cluster/checking_game.hpp"

#include <algorithm>
#include <gtest/gtest.h>
#include <populace/caf_types.hpp>

namespace populace::cluster {

ApplyWorld CheckingGame::world_file(const std::vector<std::string>& zones) {
  ApplyWorld file;
  for (const auto& zone : zones) {
    file.populations.push_back(
        {.name = zone, .zone = zone, .count = count, .respawn_seconds = to_seconds(respawn_after)});
  }
  return file;
}

CheckingGame::CheckingGame(VirtualCluster& cluster, std::vector<std::string> zones,
                           EntityId first_entity)
    : cluster_{&cluster}, zones_{std::move(zones)}, next_entity_{first_entity} {}

CheckingGame::~CheckingGame() {
  cluster_->settle();
  actor_ = {};
  cluster_->settle();
}

void CheckingGame::connect(const VirtualNode& node) {
  node_ = &node;
  actor_ = cluster_->spawn_stub({
      [this](const AttachRequest& request) {
        if (auto attach = link_.attach(request)) {
          ++attaches;
          populace::send_as(*actor_, *node_->front, std::move(*attach));
        }
      },
      [this](const Orders& orders) {
        if (!loses_orders) {
          link_.carry_out(orders);
        }
        report();
      },
      [](const Detached& detached) { ADD_FAILURE() << "detached: " << detached.reason; },
  });
  populace::send_as(*actor_, *node.front, ConnectWorld{.zones = zones_});
}

void CheckingGame::restart() {
  alive.clear();
  killed.clear();
  tickets_.clear();
  deaths_.clear();
  link_ = new_link();
  connect(*node_);
}

void CheckingGame::report() {
  if (auto report = link_.take_report()) {
    populace::send_as(*actor_, *node_->front, std::move(*report));
  }
}

void CheckingGame::kill(EntityId entity) {
  kill_unreported(entity);
  link_.remove_entity(entity);
  report();
}

void CheckingGame::kill_unreported(EntityId entity) {
  const auto ticket = alive.extract(entity).mapped().ticket;
  deaths_[{ticket.partition, ticket.life, ticket.slot}] = cluster_->now();
  killed.insert(entity);
}

EntityId CheckingGame::oldest_in(const std::string& zone) const {
  const auto found =
      std::ranges::find_if(alive, [&](const auto& entry) { return entry.second.zone == zone; });
  return found == alive.end() ? EntityId{} : found->first;
}

std::optional<NewEntity> CheckingGame::spawn(const SpawnOrder& order) {
  const auto& ticket = order.ticket;
  const auto is_beside = [&](const auto& entry) { return entry.second.zone == order.zone; };
  EXPECT_LT(std::ranges::count_if(alive, is_beside), count) << "a double in " << order.zone;
  EXPECT_EQ(std::ranges::count(zones_, order.zone), 1) << "another game's " << order.zone;
  EXPECT_TRUE(tickets_.insert(ticket).second) << "a ticket was used twice in " << order.zone;
  if (const auto death = deaths_.extract({ticket.partition, ticket.life, ticket.slot})) {
    EXPECT_GE((cluster_->now() - death.mapped()).count(), respawn_after.count()) << order.zone;
  }
  ++spawns;
  const auto fresh = std::exchange(next_entity_, EntityId{number(next_entity_) + 1});
  const auto entity = std::exchange(reused_, std::nullopt).value_or(fresh);
  alive.emplace(entity, order);
  return NewEntity{.entity = entity};
}

void CheckingGame::despawn(EntityId entity) {
  EXPECT_EQ(alive.erase(entity), 0) << number(entity) << " was despawned";
}

WorldLink CheckingGame::new_link() {
  const auto incarnation = static_cast<Incarnation>(cluster_->dice().between(1, 1'000'000'000));
  return WorldLink{*this,
                   {.incarnation = incarnation, .clock = [this] { return cluster_->now(); }}};
}

}  // namespace populace::cluster
