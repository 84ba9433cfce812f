#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "src/web/ask.hpp"
#include "src/web/read_model.hpp"
#include "src/web/spawner_states.hpp"
#include "src/web/world_survey.hpp"

namespace populace {

/// What the page shows of a running service, as JSON. Any thread may ask. A thread of its own
/// samples the population, so that the chart has a past when someone opens the page.
class LiveView {
 public:
  /// Destroying it waits for a call of `ask` that is under way.
  LiveView(SharedReadModel& shared_model, AskService ask);

  /// Readers within the same second share one survey.
  Expected<std::string> world();
  Expected<std::string> place(const InstanceRef& place);
  Expected<std::string> detail(SpawnerId spawner, InstanceId instance);
  std::string history(const std::optional<std::string>& zone);

 private:
  void expire_displays(const WorldView& view);
  void keep_sampling(const std::stop_token& stop);

  SharedReadModel* shared_model_;
  AskService ask_;

  std::mutex survey_mutex_;
  WorldSurveyor surveyor_;
  StateWatch states_;
  Time displays_expire_at_{};
  Time surveyed_at_{};
  Expected<std::string> survey_;

  std::jthread sampler_;
};

}  // namespace populace
