#include "src/simulate/simulation.hpp"

#include <algorithm>
#include <populace/spawner_service.hpp>
#include <span>
#include <utility>

#include "messages/overloaded.hpp"
#include "src/simulate/scenario_player.hpp"
#include "src/simulate/simulated_world.hpp"
#include "src/web/report.hpp"

namespace populace {
namespace {

bool is_restart(const ScenarioStep& step) {
  return std::get_if<Restart>(std::get_if<DeploymentCommand>(&step.command)) != nullptr;
}

class Simulation {
 public:
  Simulation(const SimulationPlan& plan, SpawnerOptions options)
      : plan_{plan},
        world_{*options.seed, plan.lifetime},
        deployment_{std::move(options), plan.start, world_,
                    std::ranges::any_of(plan.scenario, is_restart),
                    [this](const Event& event) { record(event); }},
        steps_left_{plan.scenario} {
    if (plan.report) {
      deployment_.on_command([this](const Command& command, const Outcome& outcome) {
        plan_.report->hear(command, outcome);
      });
    }
  }

  /// Ends early if the events cannot be written.
  Expected<void> run_through(Time end) {
    for (Time now{}; now <= end && (plan_.events == nullptr || !plan_.events->error());
         now = next_instant(now, end)) {
      if (auto lived = live_through(now); !lived) {
        return lived;
      }
      if (plan_.report) {
        plan_.report->reach(now);
      }
      if (next_look() == now) {
        let_report_look();
      }
      if (plan_.on_progress) {
        plan_.on_progress(now.time_since_epoch(), end.time_since_epoch());
      }
    }
    if (deployment_.service_is_up() && std::holds_alternative<Error>(deployment_.ask(GetClock{}))) {
      return failure(ErrorCode::unavailable, "an actor has failed, so the run is incomplete");
    }
    return {};
  }

  Summary summarise() && {
    count_spawners();
    for (const auto& [zone, alive] : world_.alive_by_zone()) {
      summary_.by_zone[zone].alive = alive;
    }
    for (const auto& [zone, figures] : summary_.by_zone) {
      summary_ += figures;
      summary_.zones += figures.spawners > 0 ? 1 : 0;
    }
    summary_.commands_not_run = std::ssize(steps_left_);
    return std::move(summary_);
  }

 private:
  [[nodiscard]] Time next_instant(Time now, Time end) {
    const auto next = std::min(
        {end, steps_left_.empty() ? end : steps_left_.front().at, world_.next_death().value_or(end),
         deployment_.next_deadline().value_or(end), next_look().value_or(end)});
    return std::max(next, now + Duration{1});
  }

  [[nodiscard]] std::optional<Time> next_look() const {
    return plan_.report ? plan_.report->next_moment() : std::nullopt;
  }

  void let_report_look() {
    const auto ask = [this](std::vector<Command> queries) {
      std::vector<Outcome> outcomes;
      outcomes.reserve(queries.size());
      for (auto& query : queries) {
        outcomes.push_back(deployment_.ask(std::move(query)));
      }
      return outcomes;
    };
    plan_.report->look(ask, {.instances = world_.instances(), .players = world_.players()});
  }

  /// Timers come first, then deaths, then commands, each with all its effects before the next.
  Expected<void> live_through(Time now) {
    world_.set_time(now);
    auto running = deployment_.settle(now);
    if (running && world_.next_death().value_or(Time::max()) <= now) {
      while (const auto dead = world_.take_dead()) {
        deployment_.link().remove_entity(*dead);
      }
      running = deployment_.settle(now);
    }
    for (; running && !steps_left_.empty() && steps_left_.front().at <= now;
         steps_left_ = steps_left_.subspan(1)) {
      record_reply(steps_left_.front(), play_step(steps_left_.front(), deployment_));
      running = deployment_.settle(now);
    }
    return running;
  }

  void record(const Event& event) {
    auto& zones = summary_.by_zone;
    std::visit(Overloaded{[&](const Spawned& own) { ++zones[own.zone].spawned; },
                          [&](const Removed& own) { ++zones[own.zone].removed; },
                          [&](const Despawned& own) { ++zones[own.zone].despawned; },
                          [&](const PlacementRefused& own) { ++zones[own.zone].refused; },
                          [&](const WaveStarted& /*own*/) { ++encounters().waves_started; },
                          [&](const EncounterCleared& /*own*/) { ++encounters().cleared; },
                          [&](const EncounterFailed& /*own*/) { ++encounters().failed; },
                          [](const EventHeader& /*other*/) {}},
               event);
    if (plan_.events) {
      plan_.events->write(event);
    }
    if (plan_.report) {
      plan_.report->hear(event);
    }
  }

  EncounterFigures& encounters() {
    return summary_.encounters ? *summary_.encounters : summary_.encounters.emplace();
  }

  void record_reply(const ScenarioStep& step, const Outcome& outcome) {
    if (const auto* error = std::get_if<Error>(&outcome)) {
      summary_.failed_commands.push_back(
          {.index = step.index, .t = step.at, .command = std::string{step.tag()}, .error = *error});
    }
    if (plan_.events) {
      plan_.events->write_reply(step.at, step.tag(), outcome);
    }
  }

  void count_spawners() {
    std::map<std::string, std::int64_t> instances_of_zone;
    const auto instances = world_.instances();
    for (const auto& instance : *instances) {
      ++instances_of_zone[instance.zone];
    }
    deployment_.for_each_spawner([&](const SpawnerInfo& info) {
      if (info.type == OwnerType::set) {
        ++summary_.sets;
      } else if (info.type == OwnerType::boss) {
        ++summary_.bosses;
      } else if (info.type == OwnerType::encounter) {
        ++encounters().count;
      } else {
        const auto copies = info.type == OwnerType::spawner ? 1 : instances_of_zone[info.zone];
        summary_.by_zone[info.zone] += {.spawners = 1, .target = info.count * copies};
      }
    });
  }

  const SimulationPlan& plan_;
  SimulatedWorld world_;
  Deployment deployment_;
  std::span<const ScenarioStep> steps_left_;
  Summary summary_;
};

}  // namespace

Time SimulationPlan::end() const {
  return length || scenario.empty() ? Time{length.value_or(default_length)} : scenario.back().at;
}

Expected<Summary> simulate(SimulationPlan plan) {
  const auto seed = plan.world.seed.value_or(SimulationPlan::default_seed);
  plan.world.seed = seed;
  Simulation simulation{plan, std::exchange(plan.world, {})};
  if (const auto ran = simulation.run_through(plan.end()); !ran) {
    return tl::unexpected{ran.error()};
  }
  auto summary = std::move(simulation).summarise();
  summary.t = plan.end();
  summary.seed = seed;
  if (plan.events) {
    plan.events->flush();
    if (const auto& error = plan.events->error()) {
      return tl::unexpected{*error};
    }
  }
  return summary;
}

}  // namespace populace
