#include "actors/generator.hpp"

#include <utility>

#include "actors/protocol/timers.hpp"
#include "messages/overloaded.hpp"
#include "src/garrison/job_queue.hpp"

namespace populace {
namespace {

class Generator final : public ActorState {
 public:
  static constexpr const char* name = "generator";

  Generator(Self self, GeneratorStart start)
      : ActorState{std::move(self)},
        registry_{std::move(start.registry)},
        ticker_{std::move(start.ticker)},
        queue_{self_.settings().options, self_.settings().terrains, self_.settings().policy.get(),
               self_.settings().report_policy_failure, std::move(start.rows)} {
    queue_.set_file_templates(start.file_templates);
    queue_.set_memory(start.bytes_for_jobs);
  }

  caf::behavior make_behavior() override {
    finish_step();
    return {
        [this](Wake) {
          awaiting_wake_ = false;
          if (queue_.has_work()) {
            queue_.work(self_.now());
          }
          finish_step();
        },
        [this](const ToGenerator& asked) {
          finish_step(Answer{.request = asked.request, .outcome = execute(asked)});
        },
    };
  }

 private:
  Outcome execute(const ToGenerator& asked) {
    queue_.set_memory(asked.bytes_for_jobs);
    const auto now = self_.now();
    const auto free =
        asked.free_slots - (slots_spawned_ - asked.slots_counted) - queue_.reserved_slots();
    const auto has_units_left = [&](JobId job) { return !asked.wiped_out.contains(job); };
    return std::visit(
        Overloaded{
            [&](const FileTemplates& file) {
              queue_.set_file_templates(file.templates);
              return Outcome{};
            },
            [&](const AddGarrison& c) { return to_outcome(queue_.add_garrison(c, now)); },
            [&](const EnqueueGeneration& c) {
              return to_outcome(queue_.enqueue_generation(c, now, free));
            },
            [&](const GetJob& c) { return to_outcome(queue_.get_job(c, now)); },
            [&](const SpawnJob& c) { return to_outcome(queue_.spawn_job(c, now, free)); },
            [&](const DespawnJob& c) { return to_outcome(queue_.despawn_job(c, now)); },
            [&](const CancelJob& c) { return to_outcome(queue_.cancel_job(c, now)); },
            [&](const GetTowns& c) { return to_outcome(queue_.get_towns(c, now)); },
            [&](const SpawnTownsZone& c) {
              return to_outcome(queue_.spawn_towns_zone(c, now, free, has_units_left));
            },
            [&](const SpawnTownsAllZones& c) {
              return to_outcome(queue_.spawn_towns_all_zones(c, now, free, has_units_left));
            },
            [&](const SpawnTownsCircle& c) {
              return to_outcome(queue_.spawn_towns_circle(c, now, free, has_units_left));
            },
        },
        asked.command);
  }

  void finish_step(std::optional<Answer> answer = {}) {
    GeneratorStep step{.effects = queue_.take_effects(),
                       .reserved_slots = queue_.reserved_slots(),
                       .answer = std::move(answer)};
    for (const auto& garrison : step.effects.spawns) {
      for (const auto& group : garrison.spawners) {
        slots_spawned_ += group.count;
      }
    }
    const bool reserve_changed =
        std::exchange(reported_reserve_, step.reserved_slots) != step.reserved_slots;
    if (step.answer || reserve_changed || !step.effects.events.empty() ||
        step.effects.changed != JobQueueRows{} || !step.effects.deleted.empty()) {
      self_.send(registry_, std::move(step));
    }
    if (queue_.has_work() && !std::exchange(awaiting_wake_, true)) {
      self_.send(ticker_, WakeWhenIdle{});
    }
  }

  caf::actor registry_;
  caf::actor ticker_;
  JobQueue queue_;
  std::int64_t slots_spawned_ = 0;
  std::int64_t reported_reserve_ = 0;
  bool awaiting_wake_ = false;
};

}  // namespace

caf::actor spawn_generator(caf::actor_system& system, EnvironmentPtr environment,
                           GeneratorStart start) {
  return spawn<Generator>(system, std::move(environment), std::move(start));
}

}  // namespace populace
