#pragma once

#include <utility>
#include <variant>

#include "actors/protocol/owners.hpp"

namespace populace {

/// What the actors of spawners and sets share: one step to the zone for each input, and the inputs
/// that concern the contract with the world. `Actor` adds an `on` for each input of its own.
template <class Actor, class Rules>
class OwnerActor : public ActorState {
 public:
  caf::behavior make_behavior() final {
    return {[this](const ToOwner& message) { step(*message.input); }};
  }

 protected:
  void on(Wake /*wake*/) {}
  void on(const Inventory& inventory) { rules_.attach(inventory); }
  void on(Detach /*detach*/) { rules_.detach(); }
  void on(const Release& release) { answer(release.request, rules_.release(release.ticket)); }

  void on(const Notices& heard) {
    for (const auto& notice : heard.notices) {
      rules_.hear(notice);
      rules_.act();  // after each, so that how notices were batched changes nothing
    }
    answer(heard.request, std::monostate{});
  }

  void answer(const Request& request, Outcome outcome) {
    if (request) {
      answer_ = {.request = request, .outcome = std::move(outcome)};
    }
  }

  Rules rules_;

 private:
  friend Actor;

  template <class... More>
  OwnerActor(Self self, OwnerStart& start, More&&... more)
      : ActorState{std::move(self)},
        rules_{start.seat, std::move(start.memory), start.attachment, std::forward<More>(more)...},
        zone_{std::move(start.zone)},
        life_{start.seat.life} {}

  void step(const OwnerInput& input) {
    auto& actor = static_cast<Actor&>(*this);
    rules_.catch_up(self_.now());
    std::visit([&](const auto& some_input) { actor.on(some_input); }, input);
    rules_.act();
    Step step{.life = life_,
              .changes = rules_.take_changes(),
              .answer = std::exchange(answer_, std::nullopt),
              .attachment = rules_.attachment(),
              .wake = rules_.next_wake(),
              .finished = rules_.finished()};
    actor.complete(step);
    self_.send(zone_, std::move(step));
    if (rules_.finished()) {
      self_.quit();
    }
  }

  caf::actor zone_;
  LifeId life_;
  std::optional<Answer> answer_;
};

}  // namespace populace
