#include "src/cluster/background_task.hpp"

namespace populace::cluster {
namespace {

class BackgroundTask final : public ActorState {
 public:
  static constexpr const char* name = "background task";

  BackgroundTask(Self self, const std::function<void(const Self&)>& work)
      : ActorState{std::move(self)} {
    work(self_);
  }

  caf::behavior make_behavior() override { return {}; }
};

}  // namespace

caf::actor_addr run_in_background(const Self& self, std::function<void(const Self&)> work) {
  const auto task = spawn<BackgroundTask>(self.system(), self.environment(), std::move(work),
                                          launch_for_blocking(self));
  self.watch(task);
  return task.address();
}

}  // namespace populace::cluster
