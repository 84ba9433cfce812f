#include "actors/spawn_set.hpp"

#include "actors/owner_actor.hpp"
#include "src/rules/owners/paced_set.hpp"

namespace populace {
namespace {

class SpawnSetActor final : public OwnerActor<SpawnSetActor, PacedSet> {
 public:
  static constexpr const char* name = "spawn set";

  SpawnSetActor(Self self, OwnerStart start) : OwnerActor{std::move(self), start} {}

  using OwnerActor::on;
  void on(const End& end) { answer(end.request, rules_.end(end.fate)); }

  /// The other inputs are about conditions, of which a set has none.
  void on(const auto& /*input*/) {}

  static void complete(Step& /*step*/) {}
};

}  // namespace

caf::actor spawn_spawn_set(caf::actor_system& system, EnvironmentPtr environment,
                           OwnerStart start) {
  return spawn<SpawnSetActor>(system, std::move(environment), std::move(start),
                              Launch::on_first_message);
}

}  // namespace populace
