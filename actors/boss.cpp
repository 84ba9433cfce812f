#include "actors/boss.hpp"

#include <utility>

#include "src/rules/boss_cycle.hpp"

namespace populace {
namespace {

class BossActor final : public ActorState {
 public:
  static constexpr const char* name = "boss";

  BossActor(Self self, BossStart start)
      : ActorState{std::move(self)},
        registry_{std::move(start.registry)},
        id_{start.row.id},
        day_{start.row.day},
        anchors_{std::move(start.anchors)},
        cycle_{start.row.progress ? BossCycle{start.row.definition, *start.row.progress}
                                  : BossCycle{start.row.definition}} {
    if (!start.row.progress) {
      carry_out(cycle_.start(anchor() != nullptr));
    }
  }

  caf::behavior make_behavior() override {
    return {[this](const ToBoss& asked) {
      auto outcome = std::visit([this](const auto& input) { return on(input); }, asked.command);
      if (asked.request) {
        step_.answer = {.request = asked.request, .outcome = std::move(outcome)};
      }
      step_.row = {
          .id = id_, .definition = cycle_.definition(), .progress = cycle_.progress(), .day = day_};
      self_.send(registry_, std::exchange(step_, {}));
    }};
  }

 private:
  Outcome on(DayReached reached) {
    if (reached.day > day_) {
      carry_out(cycle_.turn_days(reached.day - day_, anchor() != nullptr));
      day_ = reached.day;
    }
    return {};
  }

  Outcome on(const AnchorsChanged& change) {
    anchors_ = change.anchors;
    if (change.removed == anchor_key()) {
      cycle_.lose_anchor();
    }
    return {};
  }

  Outcome on(BossFell fall) {
    if (cycle_.progress().state != BossState::active) {
      return {};
    }
    const auto today = std::exchange(day_, fall.day);
    if (cycle_.remove_entity(fall.defeated)) {
      auto& defeated = raise<BossDefeated>();
      defeated.power = cycle_.progress().power;
      defeated.lair = cycle_.lair().name;
    }
    return on(DayReached{.day = today});
  }

  Outcome on(const AddBoss& add) {
    if (add.definition != cycle_.definition()) {
      cycle_.redefine(add.definition);
    }
    return id_;
  }

  Outcome on(BossStatusWanted wanted) { return cycle_.status(wanted.entity, anchor() != nullptr); }
  Outcome on(const RaiseBossPower& /*command*/) { return cycle_.raise_power(); }

  Outcome on(const ReleaseBoss& /*command*/) {
    const auto action = cycle_.release(anchor() != nullptr);
    carry_out(action);
    return action == BossAction::spawn;
  }

  Outcome on(const AdvanceBoss& /*command*/) {
    carry_out(cycle_.turn_days(1, anchor() != nullptr));
    return {};
  }

  void carry_out(BossAction action) {
    const auto& lair = cycle_.lair();
    if (action == BossAction::announce_buried) {
      raise<BossBuried>().lair = lair.name;
    } else if (action == BossAction::spawn) {
      const auto* at = anchor();
      step_.spawn_request = {.zone = lair.zone,
                             .place = at != nullptr ? Pose{at->x, at->z, at->y, at->facing}
                                                    : Pose{lair.x, lair.z, lair.y, lair.facing}};
    }
  }

  [[nodiscard]] AnchorKey anchor_key() const { return {cycle_.lair().zone, cycle_.lair().anchor}; }

  /// The current lair's anchor, if the lair names one and the game has set it.
  [[nodiscard]] const SetAnchor* anchor() const {
    const auto found = anchors_->find(anchor_key());
    return found == anchors_->end() ? nullptr : &found->second;
  }

  template <class SomeEvent>
  SomeEvent& raise() {
    auto& event = std::get<SomeEvent>(step_.events.emplace_back(SomeEvent{}));
    event.t = self_.now();
    event.spawner = id_;
    event.name = cycle_.definition().name;
    event.zone = cycle_.lair().zone;
    return event;
  }

  caf::actor registry_;
  SpawnerId id_;
  std::int64_t day_;
  std::shared_ptr<const Anchors> anchors_;
  BossCycle cycle_;
  BossStep step_;
};

}  // namespace

caf::actor spawn_boss(caf::actor_system& system, EnvironmentPtr environment, BossStart start) {
  return spawn<BossActor>(system, std::move(environment), std::move(start));
}

}  // namespace populace
