#include "src/cluster/stand_in.hpp"

#include <populace/caf_types.hpp>

namespace populace::cluster {
namespace {

class StandIn final : public ActorState {
 public:
  static constexpr const char* name = "stand-in";

  StandIn(Self self, StandInStart start) : ActorState{std::move(self)}, start_{std::move(start)} {}

  caf::behavior make_behavior() override {
    return relay(std::type_identity<decltype(Downlink::message)>{});
  }

 private:
  template <class... Messages>
  caf::behavior relay(std::type_identity<std::variant<Messages...>> /*messages*/) {
    return {[this](Messages& message) {
      self_.send(start_.hub, Relayed{.node = start_.node,
                                     .link = {.port = start_.port, .message = std::move(message)}});
    }...};
  }

  StandInStart start_;
};

}  // namespace

caf::actor spawn_stand_in(caf::actor_system& system, EnvironmentPtr environment,
                          StandInStart start) {
  return spawn<StandIn>(system, std::move(environment), std::move(start));
}

}  // namespace populace::cluster
