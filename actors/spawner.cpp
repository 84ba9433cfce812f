#include "actors/spawner.hpp"

#include "actors/owner_actor.hpp"
#include "src/rules/owners/spawner.hpp"

namespace populace {
namespace {

class SpawnerActor final : public OwnerActor<SpawnerActor, Spawner> {
 public:
  SpawnerActor(caf::actor_config& config, EnvironmentPtr environment, OwnerStart start)
      : OwnerActor{config, std::move(environment), std::move(start)} {}

  const char* name() const override { return "spawner"; }

  void begin(OwnerStart& start) {
    rules_.emplace(std::move(start.seat), std::move(start.memory), start.attachment,
                   std::move(start.surroundings));
    if (start.after_downtime) {
      rules_->wake_from_downtime(environment().now());
    }
  }

  using OwnerActor::on;
  void on(const Reset& reset, Step& step) { step.reply(reset.request, rules_->reset()); }

  void on(const Redefine& update, Step& /*step*/) {
    rules_->redefine(update.blueprint, update.surroundings);
  }

  void on(const Inquire& inquiry, Step& step) {
    rules_->act();
    step.reply(inquiry.request, rules_->explain());
  }

  template <class Observation>
    requires requires(Spawner& spawner, Observation seen) { spawner.observe(seen); }
  void on(const Observation& observation, Step& /*step*/) {
    rules_->observe(observation);
  }

  void complete(Step& step) {
    step.reach = rules_->reach();
    step.follows_clock = rules_->follows_clock();
  }
};

}  // namespace

caf::actor spawn_spawner(caf::actor_system& system, EnvironmentPtr environment, OwnerStart start) {
  return system.spawn<SpawnerActor>(std::move(environment), std::move(start));
}

}  // namespace populace
