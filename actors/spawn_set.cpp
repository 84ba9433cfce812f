#include "actors/spawn_set.hpp"

#include "actors/owner_actor.hpp"
#include "src/rules/owners/paced_set.hpp"

namespace populace {
namespace {

class SpawnSetActor final : public OwnerActor<SpawnSetActor, PacedSet> {
 public:
  SpawnSetActor(caf::actor_config& config, EnvironmentPtr environment, OwnerStart start)
      : OwnerActor{config, std::move(environment), std::move(start)} {}

  const char* name() const override { return "spawn set"; }

  void begin(OwnerStart& start) {
    owner_.emplace(std::move(start.setup), std::move(start.stored), start.attachment);
  }

  using OwnerActor::on;
  /// The other inputs are about conditions, of which a set has none.
  void on(const auto& /*input*/, Step& /*step*/) {}

  static void complete(Step& /*step*/) {}
};

}  // namespace

caf::actor spawn_spawn_set(caf::actor_system& system, EnvironmentPtr environment,
                           OwnerStart start) {
  return system.spawn<SpawnSetActor>(std::move(environment), std::move(start));
}

}  // namespace populace
