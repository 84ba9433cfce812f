#include "src/web/refresh_displays.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace populace {
namespace {

/// So that the actors never wait long for the model's lock.
constexpr std::size_t most_refreshed_at_once = 1000;

void refresh_some(const AskService& ask, SharedReadModel& shared_model,
                  std::span<const SpawnerInfo> listed) {
  std::vector<SpawnerId> asked;
  std::vector<Command> questions;
  // They count as current from before the question, so that a change meanwhile undoes that.
  shared_model.with([&](ReadModel& model) {
    for (const auto& info : listed) {
      if (is_plain_or_template(info.type) && model.current_displays.insert(info.spawner).second) {
        asked.push_back(info.spawner);
        questions.emplace_back(GetSpawner{.spawner = info.spawner});
      }
    }
  });
  const auto answers = ask(std::move(questions));
  shared_model.with([&](ReadModel& model) {
    for (std::size_t i = 0; i < asked.size(); ++i) {
      if (const auto* details = std::get_if<SpawnerDetails>(&answers[i])) {
        auto& display = model.displays.note(asked[i]) = display_info_of(details->definition);
        display.paused = details->paused;
      } else {
        model.current_displays.erase(asked[i]);
      }
    }
  });
}

}  // namespace

void refresh_displays(const AskService& ask, SharedReadModel& shared_model,
                      const std::vector<SpawnerInfo>& listed) {
  for (std::span rest{listed}; !rest.empty();) {
    const auto some = rest.first(std::min(rest.size(), most_refreshed_at_once));
    refresh_some(ask, shared_model, some);
    rest = rest.subspan(some.size());
  }
}

}  // namespace populace
