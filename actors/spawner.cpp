#include "actors/spawner.hpp"

#include "actors/owner_actor.hpp"
#include "src/rules/owners/spawner.hpp"

namespace populace {
namespace {

class SpawnerActor final : public OwnerActor<SpawnerActor, Spawner> {
 public:
  static constexpr const char* name = "spawner";

  SpawnerActor(Self self, OwnerStart start)
      : OwnerActor{std::move(self), start, std::move(start.surroundings)} {
    if (start.after_downtime) {
      rules_.wake_from_downtime(self_.now());
    }
  }

  using OwnerActor::on;
  void on(const Redefine& update) { rules_.redefine(update.blueprint, update.surroundings); }
  void on(const Reset& reset) { answer(reset.request, rules_.reset()); }
  void on(const End& end) { answer(end.request, rules_.end(end.fate)); }

  void on(const Inquire& inquiry) {
    rules_.act();
    answer(inquiry.request, rules_.explain());
  }

  void on(const Gate& gate) { rules_.observe(gate); }
  void on(const Presence& presence) { rules_.observe(presence); }
  void on(const Neighbourhood& neighbourhood) { rules_.observe(neighbourhood); }
  void on(const Sighting& sighting) { rules_.observe(sighting); }
  void on(const GameClock& clock) { rules_.observe(clock); }

  void complete(Step& step) {
    step.reach = rules_.reach();
    step.follows_clock = rules_.follows_clock();
  }
};

}  // namespace

caf::actor spawn_spawner(caf::actor_system& system, EnvironmentPtr environment, OwnerStart start) {
  return spawn<SpawnerActor>(system, std::move(environment), std::move(start),
                             Launch::on_first_message);
}

}  // namespace populace
