#include "actors/registry/home_state.hpp"

namespace populace {

HomeState::HomeState(const Self& self, RegistryStart& start, const caf::actor& committer,
                     RouterHost& host)
    : callers{self, start.stored.journal.all<RequestRow>()},
      subscribers{self, self.settings().options.kept_events, start.stored.journal},
      home{self, committer, start.ticker, start.hub, callers, start.stored.home},
      clock{home, start.stored, start.store != nullptr},
      router{self, host, home.in_cluster()},
      launcher{home, router.zones()},
      zones{home, router, launcher, positions, start.stored.home, clock.game_clock()},
      owners{home, zones, start.stored.home},
      players{home, router.worlds(), zones, positions, start.stored.home},
      bosses{home,
             router.worlds(),
             owners,
             AnchorTable{home, zones, start.stored.home},
             start.stored.home,
             clock.today()},
      garrisons{home, owners, start.stored.home, start.world_file.garrisons} {}

void HomeState::deactivate(Partition& instance) {
  owners.deactivate(instance);
  players.evict_from(instance.place);
}

}  // namespace populace
