// A game with save files of its own: the player loots one of three chests, saves and quits.
// When the game is loaded, that chest must stay gone.

#include <cstdlib>
#include <iostream>
#include <memory>
#include <populace/memory_store.hpp>
#include <populace/spawner_service.hpp>
#include <set>
#include <string>
#include <utility>

namespace {

class Game final : public populace::World {
 public:
  std::optional<populace::NewEntity> spawn(const populace::SpawnOrder& /*order*/) override {
    return populace::NewEntity{.entity = *chests.insert(populace::EntityId{++last_id_}).first};
  }

  void despawn(populace::EntityId entity) override { chests.erase(entity); }

  std::set<populace::EntityId> chests;

 private:
  std::uint64_t last_id_ = 0;
};

populace::SpawnerOptions dungeon() {
  return {.populations = {
              {.name = "chests", .count = 3, .radius = 9, .respawn = populace::RespawnAt::never}}};
}

populace::Expected<std::string> loot_and_save() {
  Game game;
  auto spawners = populace::SpawnerService::create(
      dungeon(), game, {.store = std::make_shared<populace::MemoryStore>()});
  if (!spawners) {
    return tl::unexpected{spawners.error()};
  }
  spawners->poll(populace::now());

  const auto chest = game.chests.extract(game.chests.begin()).value();
  spawners->remove_entity(chest);
  return spawners->save();  // bytes for the game's save file
}

populace::Expected<std::size_t> chests_after_loading(const std::string& saved) {
  auto store = populace::MemoryStore::restore(saved);
  if (!store) {
    return tl::unexpected{store.error()};
  }
  Game game;
  auto spawners = populace::SpawnerService::create(dungeon(), game, {.store = std::move(*store)});
  if (!spawners) {
    return tl::unexpected{spawners.error()};
  }
  spawners->poll(populace::now());
  return game.chests.size();
}

}  // namespace

int main() {
  const auto chests = loot_and_save().and_then(chests_after_loading);
  if (!chests) {
    std::cerr << chests.error().message << '\n';
    return EXIT_FAILURE;
  }
  std::cout << *chests << " of 3 chests are left.\n";
  return *chests == 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
