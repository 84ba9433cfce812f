#include "src/web/spawner_detail.hpp"

#include <fmt/core.h>
#include <populace/json.hpp>
#include <utility>

#include "messages/json/write.hpp"

namespace populace {

struct DetailView {
  std::optional<std::string> definition{};  ///< as JSON
  std::optional<Explanation> explanation{};
  bool paused = false;
  std::vector<std::string> history{};  ///< events as JSON, oldest first
};
BOOST_DESCRIBE_STRUCT(DetailView, (), (definition, explanation, paused, history))

namespace {

Expected<SpawnerInfo> ask_for_owner(const AskService& ask, SpawnerId id) {
  return ask_one(ask, ListSpawners{.after = SpawnerId{number(id) - 1}, .limit = 1})
      .and_then([&](const SpawnerPage& page) -> Expected<SpawnerInfo> {
        if (page.spawners.empty() || page.spawners.front().spawner != id) {
          return failure(ErrorCode::not_found, fmt::format("there is no spawner {}", number(id)));
        }
        return page.spawners.front();
      });
}

Expected<void> add_explanation(DetailView& view, const AskService& ask, Explain query) {
  return ask_one(ask, std::move(query)).map([&](Explanation why) {
    view.explanation = std::move(why);
  });
}

Expected<void> add_definition(DetailView& view, const AskService& ask, GetSpawner query) {
  return ask_one(ask, std::move(query)).map([&](const SpawnerDetails& details) {
    view.definition = display_info_of(details.definition).definition;
    view.paused = details.paused;
  });
}

Expected<void> add_history(DetailView& view, const AskService& ask, GetHistory query) {
  return ask_one(ask, std::move(query)).map([&](const EventBatch& batch) {
    for (const auto& event : batch.events) {
      view.history.push_back(to_json_line(event));
    }
  });
}

}  // namespace

Expected<std::string> spawner_detail_json(const AskService& ask, SharedReadModel& shared_model,
                                          SpawnerId id, InstanceId instance) {
  const auto owner = ask_for_owner(ask, id);
  if (!owner) {
    return tl::unexpected{owner.error()};
  }
  DetailView view;
  Expected<void> asked;
  if (is_plain_or_template(owner->type)) {
    asked = add_definition(view, ask, {.spawner = id, .zone = owner->zone, .instance = instance});
  } else {
    shared_model.with([&](const ReadModel& model) {
      if (const auto* display = model.display_of(*owner)) {
        view.definition = display->definition;
      }
    });
  }
  if (asked && (is_plain_or_template(owner->type) || owner->type == OwnerType::encounter)) {
    asked = add_explanation(view, ask, {.spawner = id, .zone = owner->zone, .instance = instance});
  }
  const bool has_history =
      owner->type == OwnerType::spawner || owner->type == OwnerType::boss ||
      (owner->type == OwnerType::instance_template && instance != InstanceId{});
  if (asked && has_history) {
    asked = add_history(view, ask, {.spawner = id, .zone = owner->zone, .instance = instance});
  }
  return asked.map([&] { return json_text(view, Omit::empty); });
}

}  // namespace populace
