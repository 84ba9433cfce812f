#include "tests/faults/audit.hpp"

#include <algorithm>
#include <fmt/ranges.h>

#include "tests/faults/fixture.hpp"
#include "tests/faults/population.hpp"

namespace populace::test {
namespace {

constexpr std::string_view nothing_lost = "no acknowledged change is lost";
constexpr std::string_view population_full = "the population is full once faults stop";

class Audit {
 public:
  Audit(Time now, Process& process, Game& game, const SlotChecker& slots, Promises& promises,
        Findings& findings)
      : now_{now},
        process_{&process},
        players_{game.players()},
        owned_{slots.owned()},
        newest_{&slots.newest()},
        promises_{&promises},
        findings_{&findings} {}

  void check_population() {
    auto found = count_population();
    struct UnderCap {
      std::int64_t found = 0;
      std::int64_t wanted = 0;
    };
    std::map<InstanceRef, UnderCap> under_cap;
    for (const auto& [name, spawner] : promises_->spawners) {
      const auto& definition = spawner.definition;
      for (const auto& place : places_of(spawner)) {
        auto expected = expected_headcount(spawner, promises_->losses[name], circumstances(place));
        const auto held = std::exchange(found[key(name, place.zone, place.instance)], 0);
        if (!definition.cap.empty()) {
          under_cap[place].found += held;
          under_cap[place].wanted += std::exchange(expected.least, 0);
        }
        findings_->require(expected.least <= held && held <= expected.most, population_full,
                           "{} has {} for {} to {}", name, held, expected.least, expected.most);
      }
    }
    for (const auto& [place, total] : under_cap) {
      findings_->require(total.found >= std::min(total.wanted, promises_->cap),
                         "no room under a cap stays unused", "{} has {} of {}", place.zone,
                         total.found, promises_->cap);
    }
    std::erase_if(found, [](const auto& entry) { return entry.second == 0; });
    const auto others = expected_of_jobs_and_boss();
    findings_->require(found == others, population_full, "the game has {} for {}", found, others);
  }

  void check_owners() {
    std::map<std::uint64_t, std::uint64_t> listed;
    for (const auto& info : ask(ListEntities{}).entities) {
      listed.emplace(number(info.entity), number(info.spawner));
    }
    std::map<std::uint64_t, std::uint64_t> living;
    for (const auto* creature : owned_) {
      living.emplace(number(creature->entity), number(creature->order.spawner));
    }
    findings_->require(listed == living, "populace knows the owner of every entity",
                       "it lists {} for {}", listed, living);
  }

  void check_spawners() {
    std::map<std::string, std::pair<std::uint64_t, std::int64_t>> listed;
    for (const auto& info : ask(ListSpawners{}).spawners) {
      if (info.type != OwnerType::boss && info.type != OwnerType::encounter &&
          !info.name.starts_with("job-")) {
        listed[info.name] = {number(info.spawner), info.count};
      }
    }
    decltype(listed) promised;
    for (const auto& [name, spawner] : promises_->spawners) {
      if (spawner.id) {
        const auto id = spawner.id == SpawnerId{} && listed.contains(name) ? listed[name].first
                                                                           : number(*spawner.id);
        promised[name] = {id, spawner.definition.count};
      }
      if (spawner.id && spawner.definition.instance == InstanceId{}) {
        findings_->require(ask(GetSpawner{.spawner = name}).paused == spawner.pause.has_value(),
                           nothing_lost, "the pause of {}", name);
      }
    }
    findings_->require(listed == promised, nothing_lost, "it lists {} for {}", listed, promised);
    for (const auto& [name, set] : promises_->sets) {
      findings_->require(set.cleared || set.cancel || set.closed, "no SpawnSetCleared is swallowed",
                         "{}", name);
    }
  }

  void check_flags() {
    promises_->flags.try_emplace({});
    for (const auto& [scope, flags] : promises_->flags) {
      const auto& [player, instance] = scope;
      if (instance != InstanceId{} && !promises_->instances.contains(instance)) {
        continue;
      }
      auto stored = flags_of(instance, player);
      if (instance == InstanceId{}) {
        const auto announced = promises_->flag_events.announced(player);
        findings_->require(stored == announced, "each change of a flag is announced once",
                           "{} for {}", announced, stored);
      }
      std::erase_if(
          stored, [](const auto& flag) { return flag != fixture::omen && flag != fixture::hero; });
      findings_->require(std::ranges::equal(stored, flags), nothing_lost, "flags {} for {}", stored,
                         flags);
    }
    if (promises_->losses[fixture::relics].defeated ==
        promises_->spawners.at(fixture::relics).definition.count) {
      findings_->require(std::ranges::count(ask(GetFlags{}), fixture::looted) == 1,
                         "a flag that was earned is set", "{}", fixture::looted);
    }
  }

  /// Each has a `cleared_flag` of its own name.
  void check_encounters() {
    for (const auto& info : ask(ListSpawners{}).spawners) {
      if (info.type != OwnerType::encounter) {
        continue;
      }
      for (const auto instance :
           info.name == fixture::siege ? promises_->instances : std::set{InstanceId{}}) {
        const auto flags = flags_of(instance);
        findings_->require(flags.contains(info.name) ||
                               (info.name == fixture::raid && !flags.contains(fixture::omen)),
                           "an open encounter runs to its end", "{}", info.name);
      }
    }
  }

  void check_boss() {
    const auto boss = ask(GetBoss{.boss = fixture::boss});
    const auto& lost = promises_->losses[fixture::boss];
    const auto defeats = lost.defeated + lost.released;
    findings_->require(
        promises_->boss_defeats == defeats && boss.power == 1 + defeats + promises_->boss_raises,
        nothing_lost, "power {} after {} raises and {} defeats, {} of them announced", boss.power,
        promises_->boss_raises, defeats, promises_->boss_defeats);
    findings_->require(
        boss.state == BossState::active || promises_->day <= promises_->latest_boss_fall,
        "no boss comes back late", "it fell by day {}, and it is day {}",
        promises_->latest_boss_fall, promises_->day);
    const auto body = std::ranges::find_if(
        owned_, [](const auto* creature) { return creature->order.name == fixture::boss; });
    findings_->require(
        boss.entity == (body == owned_.end() ? std::nullopt : std::optional{(*body)->entity}),
        "populace knows the boss's entity", "it says {}", number(boss.entity.value_or(EntityId{})));
  }

  void check_clock() {
    const auto clock = ask(GetClock{});
    const double minutes = std::stoi(clock.time.substr(3));
    const auto hours = static_cast<double>((clock.day - 1) * 24 + hour()) + minutes / 60;
    const auto& bounds = promises_->clock;
    findings_->require(clock.day == promises_->day && hours <= bounds.most() + clock_slack &&
                           hours + 1.0 / 60 >= bounds.least() - clock_slack,
                       nothing_lost, "day {}, {} after {} to {} hours", clock.day, clock.time,
                       bounds.least(), bounds.most());
  }

  void check_status() {
    const auto status = ask(GetStatus{});
    findings_->require(status.last_event == promises_->last_event,
                       "a reader misses no event and gets none twice", "it has {} of {}",
                       promises_->last_event, status.last_event);
    findings_->require(status.open_requests == 0 && status.unfinished_jobs == 0,
                       "all work comes to an end", "{} requests, {} jobs", status.open_requests,
                       status.unfinished_jobs);
  }

 private:
  static std::string key(const std::string& name, const std::string& zone, InstanceId instance) {
    return fmt::format("{} in {} {}", name, zone, number(instance));
  }

  template <class Query>
  typename Query::Result ask(Query query) {
    const auto outcome = process_->ask(std::move(query));
    const auto* result = std::get_if<typename Query::Result>(&outcome);
    findings_->require(result != nullptr, "a query is answered", "{}", Query::tag);
    return result != nullptr ? *result : typename Query::Result{};
  }

  int hour() { return std::stoi(ask(GetClock{}).time); }

  std::set<std::string> flags_of(InstanceId instance,
                                 const std::optional<std::string>& player = {}) {
    const auto zone =
        instance == InstanceId{} ? std::nullopt : std::optional<std::string>{fixture::dungeon};
    return ask(GetFlags{.zone = zone, .instance = instance, .player = player});
  }

  /// With those that have expired, and whose successors are not due yet.
  [[nodiscard]] std::map<std::string, std::int64_t> count_population() const {
    auto creatures = owned_;
    for (const auto& [slot, creature] : *newest_) {
      const auto spawner = promises_->spawners.find(creature->order.name);
      if (creature->expired_at && spawner != promises_->spawners.end() &&
          now_ <= *creature->expired_at + to_delay(spawner->second.definition.respawn_seconds) +
                      longest_queue) {
        creatures.push_back(creature);
      }
    }
    std::map<std::string, std::int64_t> found;
    for (const auto* creature : creatures) {
      const auto& order = creature->order;
      ++found[order.name.starts_with("job-") ? fixture::camp
                                             : key(order.name, order.zone, order.instance)];
    }
    return found;
  }

  [[nodiscard]] std::vector<InstanceRef> places_of(const Promises::Spawner& spawner) const {
    const auto& definition = spawner.definition;
    std::vector<InstanceRef> places;
    for (const auto instance :
         definition.instance_template ? promises_->instances : std::set{definition.instance}) {
      if (spawner.id && (instance == InstanceId{} || promises_->instances.contains(instance))) {
        places.push_back({definition.zone, instance});
      }
    }
    return places;
  }

  Circumstances circumstances(const InstanceRef& place) {
    const auto time = hour();
    Circumstances here{.night = time >= fixture::night_begins || time < fixture::night_ends,
                       .flags = promises_->flag_events.announced({}),
                       .just_changed =
                           [this](const std::string& flag) {
                             return promises_->flag_events.changed_since(flag,
                                                                         now_ - longest_queue);
                           },
                       .players = players_};
    here.flags.merge(std::set{promises_->flags[{std::nullopt, place.instance}]});
    std::erase_if(here.players,
                  [&](const MovePlayer& player) { return player.zone != place.zone; });
    return here;
  }

  std::map<std::string, std::int64_t> expected_of_jobs_and_boss() {
    std::map<std::string, std::int64_t> expected;
    for (const auto job : promises_->jobs) {
      expected[fixture::camp] += ask(GetJob{.job = job}).value_or(JobRecord{}).requested;
    }
    if (const auto boss = ask(GetBoss{.boss = fixture::boss}); boss.state == BossState::active) {
      expected[key(fixture::boss, boss.lair == "pile" ? "forest" : "cave", {})] = 1;
    }
    std::erase_if(expected, [](const auto& entry) { return entry.second == 0; });
    return expected;
  }

  Time now_;
  Process* process_;
  std::vector<MovePlayer> players_;
  std::vector<const Creature*> owned_;
  const NewestCreatures* newest_;
  Promises* promises_;
  Findings* findings_;
};

}  // namespace

void audit(Time now, Process& process, Game& game, const SlotChecker& slots, Promises& promises,
           Findings& findings) {
  Audit checks{now, process, game, slots, promises, findings};
  checks.check_population();
  checks.check_owners();
  checks.check_spawners();
  checks.check_flags();
  checks.check_encounters();
  checks.check_boss();
  checks.check_clock();
  checks.check_status();
}

}  // namespace populace::test
