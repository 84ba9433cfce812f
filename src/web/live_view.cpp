#include "src/web/live_view.hpp"

#include <utility>

#include "src/web/place_survey.hpp"
#include "src/web/spawner_detail.hpp"
#include "src/web/sweep.hpp"

namespace populace {

LiveView::LiveView(SharedReadModel& shared_model, AskService ask)
    : shared_model_{&shared_model},
      ask_{std::move(ask)},
      surveyor_{shared_model},
      sampler_{[this](const std::stop_token& stop) { keep_sampling(stop); }} {}

Expected<std::string> LiveView::world() {
  const std::scoped_lock lock{survey_mutex_};
  if (now() - surveyed_at_ >= std::chrono::seconds{1}) {
    survey_ = surveyor_.survey(ask_, now()).map([this](WorldView&& view) {
      states_.mark(ask_, view);
      expire_displays(view);
      return view_json(view);
    });
    surveyed_at_ = now();
  }
  return survey_;
}

Expected<std::string> LiveView::place(const InstanceRef& place) {
  return survey_place(ask_, *shared_model_, place).map([](const PlaceView& view) {
    return view_json(view);
  });
}

Expected<std::string> LiveView::detail(SpawnerId spawner, InstanceId instance) {
  return spawner_detail_json(ask_, *shared_model_, spawner, instance);
}

std::string LiveView::history(const std::optional<std::string>& zone) {
  return view_json(
      shared_model_->with([&](const ReadModel& model) { return model.history.of_zone(zone); }));
}

/// A node does not hear the commands that others take. A larger world is asked less often.
void LiveView::expire_displays(const WorldView& view) {
  if (!view.status.nodes.empty() && view.t >= displays_expire_at_) {
    shared_model_->with([](ReadModel& model) { model.current_displays.clear(); });
    displays_expire_at_ = view.t + Duration{std::ssize(view.spawners)} * 2;
  }
}

void LiveView::keep_sampling(const std::stop_token& stop) {
  std::mutex mutex;
  std::condition_variable_any never;
  std::unique_lock lock{mutex};
  while (!stop.stop_requested()) {
    const auto status = ask_one(ask_, GetStatus{});
    const auto clock = ask_one(ask_, GetClock{});
    const auto step = shared_model_->with([&](ReadModel& model) {
      model.history.add(now(), status ? &*status : nullptr, clock ? clock->day : 0);
      if (clock && !std::exchange(model.knows_phase, true)) {
        model.history.enter_phase(now(), clock->phase);
      }
      return model.history.step();
    });
    if (status) {
      sweep_if_stale(*shared_model_, ask_, *status);
    }
    never.wait_for(lock, stop, step, [] { return false; });
  }
}

}  // namespace populace
