#pragma once

#include <memory>
#include <utility>

#include "actors/runtime/actor.hpp"

namespace populace::cluster {

/// An actor that is only its handlers, which a test on one thread may let touch its own state.
class StubActor final : public ActorState {
 public:
  static Child spawn(caf::actor_system& system, const EnvironmentPtr& environment,
                     const caf::message_handler& handlers) {
    return Child{spawn_state(system, environment, "stub", Launch::at_once, [handlers](Self self) {
      return std::make_unique<StubActor>(std::move(self), handlers);
    })};
  }

  StubActor(Self self, caf::message_handler handlers)
      : ActorState{std::move(self)}, handlers_{std::move(handlers)} {}

  caf::behavior make_behavior() override { return handlers_; }

 private:
  caf::message_handler handlers_;
};

}  // namespace populace::cluster
