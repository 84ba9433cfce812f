#include "tests/faults/game.hpp"

namespace populace::test {

Game::Game(FaultContext& context, SlotChecker& checker) : context_{&context}, checker_{&checker} {
  restart();
}

std::optional<NewEntity> Game::spawn(const SpawnOrder& order) {
  checker_->asked_for(order);
  if (context_->dice.chance(context_->rates.decline)) {
    return std::nullopt;
  }
  EntityId entity{1};
  while (reserved_.contains(entity) || !entities_.insert(entity).second) {
    entity = EntityId{number(entity) + 1};
  }
  return NewEntity{.entity = entity, .adjusted = checker_->spawned(order, entity)};
}

void Game::despawn(EntityId entity) {
  entities_.erase(entity);
  checker_->despawned(entity);
  link_->remove_entity(entity);  // as a game does that reports every removal
}

std::vector<MovePlayer> Game::players() {
  std::vector<MovePlayer> players;
  players.reserve(players_.size());
  for (const auto& [name, player] : players_) {
    players.push_back(player);
  }
  return players;
}

void Game::restart() {
  entities_.clear();
  checker_->game_restarted();
  link_.emplace(*this, WorldLinkOptions{.incarnation = Incarnation{++starts_},
                                        .resend_after = std::chrono::seconds{2},
                                        .clock = [this] { return context_->now; }});
}

void Game::kill(EntityId entity) {
  entities_.erase(entity);
  const bool defeated = context_->dice.chance(0.8);
  checker_->killed(entity, defeated);
  link_->remove_entity(entity, defeated);
}

std::optional<EntityId> Game::any_entity() const {
  return entities_.empty() ? std::nullopt : std::optional{context_->dice.one_of(entities_)};
}

}  // namespace populace::test
