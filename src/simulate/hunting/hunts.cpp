#include "src/simulate/hunting/hunts.hpp"

#include <algorithm>
#include <array>
#include <boost/mp11/algorithm.hpp>
#include <fmt/core.h>
#include <tuple>

namespace populace {
namespace {

constexpr std::array<std::string_view, 3> hunt_columns{"defeated", "defeated_per_hour", "idle"};

bool changes_spawners(const Command& command) {
  // Generation jobs take no virtual time, so their groups come with their commands.
  using Changing = boost::mp11::mp_list<AddSpawner, RemoveSpawner, ApplyWorld, DeactivateInstance,
                                        ActivateInstance, EnqueueGeneration, SpawnJob, DespawnJob,
                                        SpawnTownsZone, SpawnTownsAllZones, SpawnTownsCircle>;
  return std::visit(
      []<class Some>(const Some&) { return boost::mp11::mp_contains<Changing, Some>::value; },
      command);
}

/// Short enough that a hunter cannot step over what a rule watches.
std::optional<Duration> stride_for(std::optional<double> watched_distance, double speed) {
  constexpr double shortest_seconds = 0.05;
  if (!watched_distance) {
    return std::nullopt;
  }
  return to_delay(std::clamp(*watched_distance / 2 / speed, shortest_seconds, 1.0));
}

}  // namespace

Hunts::Hunts(Deployment& deployment, const Census& census, const Declarations& declared,
             std::uint64_t seed, Time measured_from)
    : deployment_{deployment},
      declared_{declared},
      seed_{Seed{seed}.with("hunters")},
      measured_from_{measured_from},
      grounds_{census},
      hunters_{deployment, grounds_, measured_from} {}

Outcome Hunts::play(Hunt hunt) {
  if (const auto known = parties_.find(hunt.name); known != parties_.end() && hunt.only_resizes()) {
    const auto players = hunt.players;
    hunt = known->second.hunt;
    hunt.players = players;
  }
  if (hunt.players > 0) {
    // Refused where a move would be: in an instance that is not active.
    auto probe = deployment_.ask(GetFlags{.zone = hunt.zone, .instance = hunt.instance});
    if (std::holds_alternative<Error>(probe)) {
      return probe;
    }
  }
  auto& party = parties_.try_emplace(hunt.name, measured_from_).first->second;
  shrink(party, hunt.players);
  party.hunt.players = hunt.players;
  if (hunt.players > 0 && (party.ground == nullptr || party.hunt != hunt)) {
    redirect(party, hunt);
  }
  party.hunt = hunt;
  grow(party, hunt.players);
  return {};
}

void Hunts::hear(const Command& command) {
  if (changes_spawners(command)) {
    hunters_.spawners_changed(deployment_.now());
  }
  if (const auto* closed = std::get_if<DeactivateInstance>(&command)) {
    for (auto& [name, party] : parties_) {
      if (party.hunt.zone == closed->zone && party.hunt.instance == closed->instance) {
        shrink(party, 0);
      }
    }
  }
}

void Hunts::bring_up_to_date(std::vector<MovePlayer>& players) const {
  for (const auto& [name, party] : parties_) {
    for (const auto& hunter : party.hunters) {
      const auto found = std::ranges::lower_bound(players, hunter.name, {}, &MovePlayer::player);
      if (found != players.end() && found->player == hunter.name) {
        *found = position_of(hunter, deployment_.now());
      }
    }
  }
}

FigureTable Hunts::figures(Time end) const {
  FigureTable table{.layout = {.heading = "hunt", .field = "hunts", .columns = hunt_columns},
                    .blank = FigureTable::Row(hunt_columns.size())};
  for (const auto& [name, party] : parties_) {
    const auto played = party.players.until(end).integral();
    table.rows[name] = {static_cast<double>(party.defeated), per_hour(party.defeated, played),
                        played > 0 ? party.idle.until(end).integral() / played : 0};
  }
  return table;
}

void Hunts::shrink(Party& party, std::int64_t players) {
  for (; std::ssize(party.hunters) > players; party.hunters.pop_back()) {
    hunters_.stop(party.hunters.back(), deployment_.now());
    deployment_.remove_player(party.hunters.back().name);
    party.players.add(deployment_.now(), -1);
  }
  if (players == 0 && party.ground != nullptr) {
    grounds_.leave(*std::exchange(party.ground, nullptr));
  }
}

void Hunts::redirect(Party& party, const Hunt& hunt) {
  const auto start_of = [](const Hunt& some) {
    return std::tie(some.zone, some.instance, some.x, some.z);
  };
  const bool starts_elsewhere = start_of(party.hunt) != start_of(hunt);
  for (auto& hunter : party.hunters) {
    hunters_.stop(hunter, deployment_.now());
    if (starts_elsewhere) {
      hunter.leg = Leg::staying_at({.x = hunt.x, .z = hunt.z});
      hunter.reported.reset();
    }
    hunters_.start(hunter, deployment_.now());
  }
  auto& ground = grounds_.join({.place = {.zone = hunt.zone, .instance = hunt.instance},
                                .kinds = {hunt.kinds.begin(), hunt.kinds.end()},
                                .tag = hunt.with_tag});
  if (auto* former = std::exchange(party.ground, &ground)) {
    grounds_.leave(*former);
  }
  party.stride = stride_for(declared_.shortest_player_distance(hunt.zone), hunt.speed);
}

void Hunts::grow(Party& party, std::int64_t players) {
  while (std::ssize(party.hunters) < players) {
    const auto name = fmt::format("{}-{}", party.hunt.name, party.hunters.size() + 1);
    const auto now = deployment_.now();
    party.hunters.push_back(
        {.party = &party,
         .name = name,
         .serial = ++last_serial_,
         .random = Random{seed_.with(name).with(now.time_since_epoch().count())},
         .leg = Leg::staying_at({.x = party.hunt.x, .z = party.hunt.z})});
    party.players.add(now, 1);
    hunters_.start(party.hunters.back(), now);
  }
}

}  // namespace populace
