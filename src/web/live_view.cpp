#include "src/web/live_view.hpp"

#include <utility>

#include "src/web/place_survey.hpp"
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
      starvation_.mark(ask_, view);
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

std::string LiveView::history(const std::optional<std::string>& zone) {
  return view_json(
      shared_model_->with([&](const ReadModel& model) { return model.history.of_zone(zone); }));
}

void LiveView::keep_sampling(const std::stop_token& stop) {
  std::mutex mutex;
  std::condition_variable_any never;
  std::unique_lock lock{mutex};
  if (const auto clock = ask_one(ask_, GetClock{})) {
    shared_model_->with([&](ReadModel& model) { model.history.enter_phase(now(), clock->phase); });
  }
  while (!stop.stop_requested()) {
    const auto status = ask_one(ask_, GetStatus{});
    const auto step = shared_model_->with([&](ReadModel& model) {
      model.history.add(now(), status ? &*status : nullptr);
      return model.history.step();
    });
    if (status) {
      sweep_if_stale(*shared_model_, ask_, *status);
    }
    never.wait_for(lock, stop, step, [] { return false; });
  }
}

}  // namespace populace
