#include "actors/spawn_set.hpp"

#include <boost/mp11/algorithm.hpp>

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
    owner_.emplace(std::move(start.setup), std::move(start.stored), start.attachment,
                   std::move(start.surroundings));
  }

  using OwnerActor::on;
  void on(Suspend /*order*/, Step& /*step*/) {
    owner_->end({.despawn = DespawnReason::instance_closed});
  }

  /// These are for spawners alone.
  template <class Input>
    requires boost::mp11::mp_contains<boost::mp11::mp_list<Reset, Inquire, Redefine, EndWaits>,
                                      Input>::value
  void on(const Input& /*input*/, Step& /*step*/) {}
};

}  // namespace

caf::actor spawn_spawn_set(caf::actor_system& system, EnvironmentPtr environment,
                           OwnerStart start) {
  return system.spawn<SpawnSetActor>(std::move(environment), std::move(start));
}

}  // namespace populace
