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
  void on(const Reset& reset, Step& step) {
    step.reply(reset.request, owner_->reset(reset.clear_flag));
  }

  void on(const Redefine& update, Step& /*step*/) {
    owner_->redefine(update.blueprint, update.surroundings);
  }

  void on(const Inquire& inquiry, Step& step) {
    owner_->act();
    step.reply(inquiry.request, owner_->explain());
  }

  void on(const EndWaits& order, Step& step) { step.reply(order.request, owner_->end_waits()); }

  void on(Suspend /*order*/, Step& /*step*/) { owner_->suspend(); }

  /// A kept instance lives on in its rows, even where nothing is stored.
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the base calls it by its type
  [[nodiscard]] bool writes_rows() const { return environment().keeps_rows || owner_->suspended(); }
};

}  // namespace

caf::actor spawn_spawner(caf::actor_system& system, EnvironmentPtr environment, OwnerStart start) {
  return system.spawn<SpawnerActor>(std::move(environment), std::move(start));
}

}  // namespace populace
