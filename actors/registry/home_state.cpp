#include "actors/registry/home_state.hpp"

#include "messages/earlier.hpp"

namespace populace {

HomeState::HomeState(const Self& self, RegistryStart& start, const caf::actor& committer,
                     RouterHost& host)
    : callers{self, start.stored.journal.all<RequestRow>()},
      subscribers{self, self.settings().options.kept_events, start.stored.journal},
      home{self, committer, start.ticker, start.hub, callers, start.stored.home},
      clock{home, start.stored, start.store != nullptr},
      router{self, host, home.in_cluster()},
      launcher{home, router.zones()},
      world_flags{home, start.stored.home},
      zones{home, router, launcher, positions, world_flags, start.stored.home, clock.game_clock()},
      caps{home, zones, start.stored.home},
      schedules{home, zones, start.stored.home},
      owners{home, zones, caps, start.stored.home},
      controls{home, zones, owners},
      encounters{home, zones, owners},
      players{home, router.worlds(), zones, positions, start.stored.home},
      instances{{&home, &router, &launcher, &zones, &owners, &players}, start.stored.home},
      bosses{home,
             router.worlds(),
             owners,
             AnchorTable{home, zones, start.stored.home},
             start.stored.home,
             clock.today()},
      garrisons{home, owners, start.stored.home, start.world_file.garrisons} {
  // An event joins a history in the commit after its own, which a crash may have prevented.
  for (const auto& row : start.stored.journal.all<EventsRow>()) {
    add_to_history(row.events);
  }
}

std::optional<Time> HomeState::next_deadline() const {
  return earlier(earlier(players.next_flag_expiry(), schedules.next_edge()),
                 earlier(owners.controls().next_expiry(), instances.next_expiry()));
}

void HomeState::pass_deadlines(bool after_downtime) {
  const auto now = home.self().now();
  players.expire_flags(now);
  schedules.pass_edges(now, after_downtime);
  controls.expire_rates(now);
  instances.expire(now);
}

void HomeState::add_to_history(const std::vector<Event>& events) {
  for (const auto& event : events) {
    const auto* header = owners.history().wanted(event);
    if (header != nullptr && instances.exists({header->zone, header->instance})) {
      owners.history().add(*header, event);
    }
  }
}

}  // namespace populace
