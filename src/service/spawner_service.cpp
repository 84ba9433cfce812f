#include <populace/memory_store.hpp>
#include <populace/spawner_service.hpp>
#include <utility>

#include "src/service/tick_loop.hpp"

namespace populace {
namespace {

Expected<void> without_value(const Expected<std::monostate>& result) {
  return result.map([](std::monostate) {});
}

}  // namespace

Expected<SpawnerService> SpawnerService::create(SpawnerOptions options, World& world,
                                                ServiceSetup setup) {
  auto loop = std::make_unique<Loop>(world, setup);
  if (const auto started = loop->start(std::move(options), std::move(setup)); !started) {
    return tl::unexpected{started.error()};
  }
  return SpawnerService{std::move(loop)};
}

SpawnerService::SpawnerService(std::unique_ptr<Loop> loop) : loop_{std::move(loop)} {}
SpawnerService::SpawnerService(SpawnerService&&) noexcept = default;
SpawnerService& SpawnerService::operator=(SpawnerService&&) noexcept = default;
SpawnerService::~SpawnerService() = default;

bool SpawnerService::poll(Time now, std::optional<std::chrono::nanoseconds> budget) {
  return loop_->poll(now, budget);
}

std::optional<Time> SpawnerService::next_deadline() const { return loop_->next_deadline(); }

Time SpawnerService::time() const { return loop_->time(); }

void SpawnerService::detach_world() { loop_->replace_world(nullptr); }

void SpawnerService::attach_world(std::shared_ptr<WorldLink> link) {
  loop_->replace_world(std::move(link));
}

Expected<void> SpawnerService::sync() { return loop_->sync(); }

Expected<std::string> SpawnerService::save() {
  const auto* store = dynamic_cast<const MemoryStore*>(loop_->store());
  if (store == nullptr) {
    return failure(ErrorCode::invalid_argument, "save needs a MemoryStore as the service's store");
  }
  return sync().map([store] { return store->snapshot(); });
}

void SpawnerService::on_event(std::function<void(const Event&)> handler) {
  loop_->add_handler(std::move(handler));
}

Outcome SpawnerService::execute(Command command, std::string request_id) {
  const auto* set = std::get_if<StartSpawnSet>(&command);
  const bool clears_at_once = set != nullptr && set->definition.total == 0;
  return loop_->execute({.command = std::move(command), .request_id = std::move(request_id)},
                        !clears_at_once);
}

Expected<SpawnerId> SpawnerService::add_spawner(SpawnerDefinition definition) {
  return call(AddSpawner{.definition = std::move(definition)});
}

bool SpawnerService::remove_spawner(SpawnerRef spawner, InstanceRef where) {
  return call(RemoveSpawner{std::move(spawner), std::move(where.zone), where.instance})
      .value_or(false);
}

bool SpawnerService::reset_spawner(SpawnerRef spawner, InstanceRef where) {
  return call(ResetSpawner{std::move(spawner), std::move(where.zone), where.instance})
      .value_or(false);
}

Expected<SpawnerId> SpawnerService::start_spawn_set(SpawnSetDefinition definition) {
  return call(StartSpawnSet{.definition = std::move(definition)});
}

bool SpawnerService::cancel_spawn_set(SpawnerRef set, bool despawn, InstanceRef where) {
  return call(CancelSpawnSet{std::move(set), despawn, std::move(where.zone), where.instance})
      .value_or(false);
}

Expected<void> SpawnerService::activate_instance(std::string zone, InstanceId instance) {
  return without_value(call(ActivateInstance{.zone = std::move(zone), .instance = instance}));
}

Expected<void> SpawnerService::deactivate_instance(std::string zone, InstanceId instance) {
  return without_value(call(DeactivateInstance{.zone = std::move(zone), .instance = instance}));
}

Expected<SpawnerPage> SpawnerService::list_spawners(ListSpawners query) {
  return call(std::move(query));
}

Expected<Explanation> SpawnerService::explain(SpawnerRef spawner, InstanceRef where) {
  return call(Explain{std::move(spawner), std::move(where.zone), where.instance});
}

std::optional<SpawnerId> SpawnerService::try_get_spawner_of(EntityId entity) {
  return call(TryGetSpawnerOf{.entity = entity}).value_or(std::nullopt);
}

bool SpawnerService::release_entity(EntityId entity) {
  return call(ReleaseEntity{.entity = entity}).value_or(false);
}

Expected<EntityPage> SpawnerService::list_entities(ListEntities query) {
  return call(std::move(query));
}

void SpawnerService::remove_entity(EntityId entity, bool defeated) {
  loop_->link().remove_entity(entity, defeated);
}

void SpawnerService::remove_entity(EntityId entity, bool defeated, std::string by) {
  loop_->link().remove_entity(entity, defeated, std::move(by));
}

void SpawnerService::update_entity(UpdateEntity update) {
  loop_->link().update_entity(std::move(update));
}

void SpawnerService::move_player(MovePlayer move) { loop_->post(std::move(move)); }

void SpawnerService::remove_player(std::string player) {
  loop_->post(RemovePlayer{.player = std::move(player)});
}

}  // namespace populace
