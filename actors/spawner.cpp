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
    owner_.emplace(std::move(start.setup), std::move(start.stored), start.attachment,
                   std::move(start.surroundings));
    if (start.after_downtime) {
      owner_->wake_from_downtime(environment().now());
    }
  }

  using OwnerActor::on;
  void on(const Reset& reset, Step& step) { step.reply(reset.request, owner_->reset()); }

  void on(const Redefine& update, Step& /*step*/) {
    owner_->redefine(update.blueprint, update.surroundings);
  }

  void on(const Inquire& inquiry, Step& step) {
    owner_->act();
    step.reply(inquiry.request, owner_->explain());
  }

  template <class Observation>
    requires requires(Spawner& spawner, Observation seen) { spawner.observe(seen); }
  void on(const Observation& observation, Step& /*step*/) {
    owner_->observe(observation);
  }

  void complete(Step& step) {
    step.reach = owner_->reach();
    step.follows_clock = owner_->follows_clock();
  }
};

}  // namespace

caf::actor spawn_spawner(caf::actor_system& system, EnvironmentPtr environment, OwnerStart start) {
  return system.spawn<SpawnerActor>(std::move(environment), std::move(start));
}

}  // namespace populace
