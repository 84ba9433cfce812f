#include "src/cluster/client_proxy.hpp"

#include <populace/caf_types.hpp>

namespace populace::cluster {
namespace {

class ClientProxy final : public ActorState {
 public:
  static constexpr const char* name = "client proxy";

  ClientProxy(Self self, ClientProxyStart start)
      : ActorState{std::move(self)}, start_{std::move(start)} {}

  caf::behavior make_behavior() override {
    return relay(std::type_identity<decltype(ToClient::message)>{});
  }

 private:
  template <class... Messages>
  caf::behavior relay(std::type_identity<std::variant<Messages...>> /*messages*/) {
    return {[this](Messages& message) {
      self_.send(start_.hub,
                 FromProxy{.node = start_.node,
                           .envelope = {.client = start_.client, .message = std::move(message)}});
    }...};
  }

  ClientProxyStart start_;
};

}  // namespace

caf::actor spawn_client_proxy(caf::actor_system& system, EnvironmentPtr environment,
                              ClientProxyStart start) {
  return spawn<ClientProxy>(system, std::move(environment), std::move(start));
}

}  // namespace populace::cluster
