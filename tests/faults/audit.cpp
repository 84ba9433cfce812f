#include "tests/faults/audit.hpp"

#include <algorithm>
#include <fmt/ranges.h>

#include "tests/faults/fixture.hpp"

namespace populace::test {
namespace {

constexpr std::string_view nothing_lost = "no acknowledged change is lost";

class Audit {
 public:
  Audit(Process& process, Game& game, const SlotChecker& slots, Promises& promises,
        Findings& findings)
      : process_{&process},
        players_{game.players()},
        owned_{slots.owned()},
        promises_{&promises},
        findings_{&findings} {}

  void check_population() {
    std::map<std::string, std::int64_t> found;
    for (const auto* creature : owned_) {
      const auto& order = creature->order;
      ++found[order.name.starts_with("job-") ? fixture::camp
                                             : key(order.name, order.zone, order.instance)];
    }
    const auto expected = expected_population();
    findings_->require(found == expected, "the population is full once faults stop",
                       "the game has {} for {}", found, expected);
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
      if (info.type != OwnerType::boss && !info.name.starts_with("job-")) {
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
    }
    findings_->require(listed == promised, nothing_lost, "it lists {} for {}", listed, promised);
    for (const auto& [name, set] : promises_->sets) {
      findings_->require(set.cleared || set.cancel || set.closed, "no SpawnSetCleared is swallowed",
                         "{}", name);
    }
  }

  void check_flags() {
    for (const auto& [scope, flags] : promises_->flags) {
      const auto& [player, instance] = scope;
      const auto zone =
          instance == InstanceId{} ? std::nullopt : std::optional<std::string>{fixture::dungeon};
      auto stored = ask(GetFlags{.zone = zone, .instance = instance, .player = player});
      stored.erase(fixture::looted);
      findings_->require(std::ranges::equal(stored, flags), nothing_lost, "flags {} for {}", stored,
                         flags);
    }
    if (promises_->losses[fixture::relics].defeated ==
        promises_->spawners.at(fixture::relics).definition.count) {
      findings_->require(std::ranges::count(ask(GetFlags{}), fixture::looted) == 1,
                         "a flag that was earned is set", "{}", fixture::looted);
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

  std::map<std::string, std::int64_t> expected_population() {
    std::map<std::string, std::int64_t> expected;
    for (const auto& [name, spawner] : promises_->spawners) {
      const auto& definition = spawner.definition;
      const auto& lost = promises_->losses[name];
      const auto spent =
          definition.respawn == Respawn{RespawnAt::never} ? lost.defeated + lost.released : 0;
      for (const auto instance :
           definition.instance_template ? promises_->instances : std::set{definition.instance}) {
        if (spawner.id && should_spawn(definition, instance)) {
          expected[key(name, definition.zone, instance)] = definition.count - spent;
        }
      }
    }
    for (const auto job : promises_->jobs) {
      expected[fixture::camp] += ask(GetJob{.job = job}).value_or(JobRecord{}).requested;
    }
    if (const auto boss = ask(GetBoss{.boss = fixture::boss}); boss.state == BossState::active) {
      expected[key(fixture::boss, boss.lair == "pile" ? "forest" : "cave", {})] = 1;
    }
    std::erase_if(expected, [](const auto& entry) { return entry.second == 0; });
    return expected;
  }

  bool should_spawn(const SpawnerDefinition& definition, InstanceId instance) {
    const auto is_set = [&](const std::string& flag) {
      return promises_->flags[{}].contains(flag) ||
             promises_->flags[{std::nullopt, instance}].contains(flag);
    };
    const bool in_window = definition.when.times.empty() || hour() >= fixture::night_begins ||
                           hour() < fixture::night_ends;
    return in_window && std::ranges::all_of(definition.when.flags, is_set) &&
           std::ranges::none_of(definition.when.unless, is_set) &&
           (!definition.proximity ||
            std::ranges::count(players_, definition.zone, &MovePlayer::zone) > 0);
  }

  Process* process_;
  std::vector<MovePlayer> players_;
  std::vector<const SlotChecker::Creature*> owned_;
  Promises* promises_;
  Findings* findings_;
};

}  // namespace

void audit(Process& process, Game& game, const SlotChecker& slots, Promises& promises,
           Findings& findings) {
  Audit checks{process, game, slots, promises, findings};
  checks.check_population();
  checks.check_owners();
  checks.check_spawners();
  checks.check_flags();
  checks.check_boss();
  checks.check_clock();
  checks.check_status();
}

}  // namespace populace::test
