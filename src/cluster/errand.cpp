#include "src/cluster/errand.hpp"

namespace populace::cluster {
namespace {

class Errand final : public ActorState {
 public:
  static constexpr const char* name = "errand";

  Errand(Self self, const std::function<void(const Self&)>& work) : ActorState{std::move(self)} {
    work(self_);
  }

  caf::behavior make_behavior() override { return {}; }
};

}  // namespace

caf::actor_addr run_errand(const Self& self, std::function<void(const Self&)> work) {
  const auto errand =
      spawn<Errand>(self.system(), self.environment(), std::move(work), Launch::on_own_thread);
  self.watch(errand);
  return errand.address();
}

}  // namespace populace::cluster
