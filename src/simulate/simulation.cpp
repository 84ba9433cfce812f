#include "src/simulate/simulation.hpp"

#include <algorithm>
#include <utility>

#include "messages/earlier.hpp"
#include "src/simulate/expectations.hpp"
#include "src/simulate/scenario_player.hpp"
#include "src/simulate/scenario_review.hpp"
#include "src/simulate/step_queue.hpp"
#include "src/simulate/summary_counts.hpp"
#include "src/simulate/table_output.hpp"
#include "src/web/report.hpp"

namespace populace {
namespace {

template <class Family, class Some>
bool has_step(const Scenario& scenario) {
  return std::ranges::any_of(
      scenario, [](const ScenarioStep& step) { return step.get_if<Family, Some>() != nullptr; });
}

class Simulation {
 public:
  Simulation(const SimulationPlan& plan, SpawnerOptions options)
      : plan_{plan},
        seed_{*options.seed},
        world_{seed_, plan.lifetime},
        steps_{plan.scenario},
        expectations_{plan.scenario, declared_} {
    // A plain run pays for none of this.
    if (plan.by || has_balancing_commands(plan.scenario)) {
      declared_.add(options, plan.scenario);
      world_.set_watcher(census_.emplace(options, std::bind_front(&Simulation::hear_change, this)));
    }
    deployment_.emplace(std::move(options), plan.start, world_,
                        has_step<DeploymentCommand, Restart>(plan.scenario),
                        std::bind_front(&Simulation::hear_event, this));
    if (census_ || plan.report) {
      deployment_->on_command(std::bind_front(&Simulation::hear_command, this));
    }
    if (plan.by) {
      table_.emplace(*plan.by, declared_, Time{plan.skip});
    }
    if (has_step<BalancingCommand, Hunt>(plan.scenario)) {
      hunts_.emplace(*deployment_, *census_, declared_, seed_, Time{plan.skip});
    }
  }

  /// Ends early if the events cannot be written.
  Expected<void> run_through(Time end) {
    for (; now_ <= end && (plan_.events == nullptr || !plan_.events->error());
         now_ = next_instant(end)) {
      if (auto lived = live_through_instant(); !lived) {
        return lived;
      }
      if (plan_.report) {
        plan_.report->reach(now_);
      }
      if (next_look() == now_) {
        let_report_look();
      }
      if (plan_.on_progress) {
        plan_.on_progress(now_.time_since_epoch(), end.time_since_epoch());
      }
    }
    if (deployment_->service_is_up() &&
        std::holds_alternative<Error>(deployment_->ask(GetClock{}))) {
      return failure(ErrorCode::unavailable, "an actor has failed, so the run is incomplete");
    }
    return {};
  }

  Summary summarise(Time end) && {
    summary_.t = end;
    summary_.seed = seed_;
    add_counts(summary_, event_counts_, *deployment_);
    summary_.commands_not_run = std::ranges::count_if(
        plan_.scenario, [end](const ScenarioStep& step) { return step.at > end; });
    if (table_) {
      summary_.table = table_->figures(end);
    }
    if (table_ && plan_.report) {
      plan_.report->set_table(std::string{summary_.table->layout.heading},
                              json_text(*summary_.table));
    }
    if (hunts_) {
      summary_.hunts = hunts_->figures(end);
    }
    return std::move(summary_);
  }

 private:
  [[nodiscard]] Time next_instant(Time end) {
    auto next = earlier(earlier(steps_.next_time(), world_.next_death()),
                        earlier(deployment_->next_deadline(), next_look()));
    if (hunts_) {
      next = earlier(next, hunts_->hunters().next_wake());
    }
    return std::max(*earlier(next, end), now_ + Duration{1});
  }

  [[nodiscard]] std::optional<Time> next_look() const {
    return plan_.report ? plan_.report->next_moment() : std::nullopt;
  }

  void let_report_look() {
    const auto ask = [this](std::vector<Command> queries) {
      std::vector<Outcome> outcomes;
      outcomes.reserve(queries.size());
      for (auto& query : queries) {
        outcomes.push_back(deployment_->ask(std::move(query)));
      }
      return outcomes;
    };
    Attach world{.instances = world_.instances(), .players = world_.players()};
    if (hunts_) {
      hunts_->bring_up_to_date(world.players);
    }
    plan_.report->look(ask, world);
  }

  /// Timers come first, then deaths, then hunters, then commands, each with all its effects before
  /// the next.
  Expected<void> live_through_instant() {
    world_.set_time(now_);
    auto running = settle();
    if (running && world_.next_death().value_or(Time::max()) <= now_) {
      while (const auto dead = world_.take_dead()) {
        deployment_->link().remove_entity(*dead);
      }
      running = settle();
    }
    while (running) {
      if (!hunts_ || !hunts_->hunters().act(now_)) {
        const auto* step = steps_.take_due(now_);
        if (step == nullptr) {
          break;
        }
        play(*step);
      }
      running = settle();
    }
    return running;
  }

  Expected<void> settle() {
    auto running = deployment_->settle(now_);
    if (census_) {
      census_->update();
    }
    return running;
  }

  void play(const ScenarioStep& step) {
    const auto* expect = step.get_if<BalancingCommand, Expect>();
    const auto outcome = expect != nullptr
                             ? Outcome{check(*expect, step.index)}
                             : play_step(step, *deployment_, hunts_ ? &*hunts_ : nullptr);
    if (const auto* error = std::get_if<Error>(&outcome)) {
      summary_.note(FailedCommand{
          .index = step.index, .t = now_, .command = std::string{step.tag()}, .error = *error});
    }
    if (plan_.events) {
      plan_.events->write_reply(now_, step.tag(), outcome);
    }
  }

  /// Answers how many it found.
  std::int64_t check(const Expect& expect, std::size_t index) {
    const auto found = expectations_.alive(expect);
    ++summary_.expectations;
    if (!allows(expect.range(), found)) {
      summary_.note(FailedExpectation{
          .index = index, .t = now_, .expected = expectation_words(expect), .found = found});
    }
    return found;
  }

  void hear_event(const Event& event) {
    event_counts_.count(event);
    if (census_) {
      census_->hear(event);
    }
    if (plan_.events) {
      plan_.events->write(event);
    }
    if (plan_.report) {
      plan_.report->hear(event);
    }
  }

  void hear_command(const Command& command, const Outcome& outcome) {
    if (census_) {
      census_->hear(command, outcome);
    }
    if (hunts_ && !std::holds_alternative<Error>(outcome)) {
      hunts_->hear(command);
    }
    if (plan_.report) {
      plan_.report->hear(command, outcome);
    }
  }

  void hear_change(Census::Change change, EntityId entity, const Census::Entry& entry) {
    expectations_.count(change, *entry.cohort);
    if (table_) {
      table_->count(now_, change, *entry.cohort);
    }
    if (hunts_) {
      hunts_->hunters().hear(change, entity, entry, now_);
    }
  }

  const SimulationPlan& plan_;
  std::uint64_t seed_;
  Time now_;
  Summary summary_;
  EventCounts event_counts_;
  Declarations declared_;
  std::optional<Census> census_;
  SimulatedWorld world_;
  std::optional<Deployment> deployment_;  ///< made once the options have been read
  StepQueue steps_;
  Expectations expectations_;
  std::optional<PopulationTable> table_;
  std::optional<Hunts> hunts_;
};

}  // namespace

Time SimulationPlan::end() const {
  return length || scenario.empty() ? Time{length.value_or(default_length)} : scenario.back().at;
}

Expected<Summary> simulate(SimulationPlan plan) {
  plan.world.seed = plan.world.seed.value_or(SimulationPlan::default_seed);
  Simulation simulation{plan, std::exchange(plan.world, {})};
  if (const auto ran = simulation.run_through(plan.end()); !ran) {
    return tl::unexpected{ran.error()};
  }
  auto summary = std::move(simulation).summarise(plan.end());
  if (plan.events) {
    plan.events->flush();
    if (const auto& error = plan.events->error()) {
      return tl::unexpected{*error};
    }
  }
  return summary;
}

}  // namespace populace
