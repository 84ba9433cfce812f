#include "actors/registry/attach_effects.hpp"

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

std::vector<Partition*> partitions_served(HomeState& state, const ConnectedWorld& world) {
  std::vector<Partition*> partitions;
  for (auto& [id, partition] : state.zones.all()) {
    if (state.router.worlds().serves(world, partition.place.zone)) {
      partitions.push_back(&partition);
    }
  }
  return partitions;
}

void end_earlier_incarnation(HomeState& state, const ConnectedWorld& world, Incarnation current) {
  std::set<std::string> restarted;
  for (const auto* partition : partitions_served(state, world)) {
    if (partition->incarnation && partition->incarnation != current) {
      restarted.insert(partition->place.zone);
    }
  }
  state.players.evict_outdated(world, current);
  std::vector<const OwnerEntry*> unnamed;
  for (const auto& [id, entry] : state.owners.directory().entries()) {
    const auto& definition = entry.definition();
    if (id <= world.newest.owner && definition.name.empty() && !entry.cancelled &&
        restarted.contains(definition.zone)) {
      unnamed.push_back(&entry);
    }
  }
  for (const auto* entry : unnamed) {
    state.owners.remove(*entry);
  }
  state.bosses.drop_anchors_in(restarted, world.newest.anchor);
}

void adopt_instances(HomeState& state, const ConnectedWorld& world,
                     const std::set<InstanceRef>& listed) {
  for (const auto* partition : partitions_served(state, world)) {
    if (partition->place.instance != InstanceId{} && !partition->route->closing &&
        !listed.contains(partition->place)) {
      state.instances.forget(partition->place);
    }
  }
  for (const auto& place : listed) {
    if (!state.router.worlds().serves(world, place.zone) || state.zones.check_active(place)) {
      continue;
    }
    const auto problems = validate(ActivateInstance{place.zone, place.instance});
    const auto done = problems.empty() ? state.instances.activate(place)
                                       : Expected<void>{tl::unexpect, to_error(problems)};
    if (!done) {
      state.home.self().log().warn("an instance of the world stays inactive: " +
                                   done.error().message);
    }
  }
}

void adopt_players(HomeState& state, const ConnectedWorld& world,
                   const std::vector<MovePlayer>& players) {
  for (const auto& player : players) {
    if (!state.router.worlds().serves(world, player.zone)) {
      continue;
    }
    const auto problems = validate(Command{player});
    const auto outcome = problems.empty() ? *state.players.on(player, {}) : to_error(problems);
    if (const auto* error = std::get_if<Error>(&outcome)) {
      state.home.self().log().warn("a player of the world is left out: " + error->message);
    }
  }
}

}  // namespace

void apply_attach(HomeState& state, const ConnectedWorld& world, const Attach& attach) {
  end_earlier_incarnation(state, world, attach.incarnation);
  if (attach.instances) {
    adopt_instances(state, world, {attach.instances->begin(), attach.instances->end()});
  }
  adopt_players(state, world, attach.players);
  state.zones.player_feed().release_all();  // or spawners would unload for want of their players
  state.players.note_attached(world, attach.incarnation);
  for (auto* partition : partitions_served(state, world)) {
    if (std::exchange(partition->incarnation, attach.incarnation) != attach.incarnation) {
      state.zones.save(*partition);
    }
  }
}

}  // namespace populace
