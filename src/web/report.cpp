#include "src/web/report.hpp"

#include <map>
#include <utility>

#include "messages/json/write.hpp"
#include "src/rules/calendar.hpp"
#include "src/web/frame_recorder.hpp"
#include "src/web/milestones.hpp"
#include "src/web/packing.hpp"
#include "src/web/page.hpp"
#include "src/web/place_survey.hpp"
#include "src/web/scenery.hpp"
#include "src/web/spawner_states.hpp"
#include "src/web/sweep.hpp"
#include "src/web/world_survey.hpp"

namespace populace {

struct ReportTable {
  std::string by{};
  std::string rows{};  ///< as JSON

  bool operator==(const ReportTable&) const = default;
};
BOOST_DESCRIBE_STRUCT(ReportTable, (), (by, rows))

/// Each string is packed JSON, which the page unpacks when it needs it.
struct ReportData {
  std::string scenery{};
  std::string history{};
  std::vector<std::string> terrains{};
  std::vector<Time> times{};  ///< of the frames
  std::vector<std::string> frames{};
  std::string definitions{};
  std::optional<std::string> table{};
};
BOOST_DESCRIBE_STRUCT(ReportData, (),
                      (scenery, history, terrains, times, frames, definitions, table))

struct RunReport::Parts {
  Parts(std::string title, const SpawnerOptions& world, Time end, std::size_t frame_bytes)
      : scenery{std::move(title), world},
        shared_model{world},
        recorder{end, world.clock, frame_bytes} {}

  std::string take_frame(const AskService& ask, Time now) {
    FrameView frame{.t = now};
    if (auto world = surveyor.survey(ask, now)) {
      frame.explanations = explain_all(ask, *world);
      frame.places = survey_all_places(ask, shared_model).value_or(std::vector<PlaceView>{});
      number_definitions(*world);
      frame.world = *std::move(world);
    }
    return pack_for_page(view_json(frame));
  }

  /// Each definition is stored once, however many frames have it.
  void number_definitions(WorldView& world) {
    shared_model.with([&](const ReadModel& model) {
      for (auto& spawner : world.spawners) {
        if (const auto* display = model.display_of(
                {.spawner = spawner.id, .type = spawner.type, .name = spawner.name})) {
          spawner.definition =
              definitions.try_emplace(display->definition, definitions.size()).first->second;
        }
      }
    });
  }

  void consider(std::optional<Milestone> milestone) {
    if (milestone && sampler.takes(*milestone)) {
      undated.push_back(*std::move(milestone));
    }
  }

  Scenery scenery;
  SharedReadModel shared_model;
  WorldSurveyor surveyor{shared_model};
  FrameRecorder recorder;
  std::map<std::string, std::size_t> definitions;
  MilestoneSampler sampler;
  std::vector<Milestone> undated;  ///< of the present instant
  std::optional<std::string> table;
};

RunReport::RunReport(std::string title, const SpawnerOptions& world, Time end,
                     std::size_t frame_bytes)
    : parts_{std::make_unique<Parts>(std::move(title), world, end, frame_bytes)} {
  const Calendar calendar{world.clock};
  parts_->shared_model.with(
      [&](ReadModel& model) { model.history.enter_phase({}, calendar.phase(calendar.start())); });
}

RunReport::~RunReport() = default;

void RunReport::hear(const Event& event) {
  parts_->shared_model.with([&](ReadModel& model) { model.hear(event); });
  parts_->consider(milestone_of(event));
}

void RunReport::hear(const Command& command, const Outcome& outcome) {
  parts_->shared_model.with([&](ReadModel& model) { model.hear(command, outcome); });
  parts_->consider(milestone_of(command, outcome, {}));
}

void RunReport::reach(Time now) {
  for (auto& milestone : std::exchange(parts_->undated, {})) {
    milestone.t = now;
    parts_->shared_model.with([&](ReadModel& model) { model.history.mark(std::move(milestone)); });
    parts_->recorder.ask_for_extra(now);
  }
}

std::optional<Time> RunReport::next_moment() const { return parts_->recorder.next_moment(); }

void RunReport::look(const AskService& ask, const Attach& world) {
  auto& recorder = parts_->recorder;
  const auto now = *recorder.next_moment();
  const auto status = ask_one(ask, GetStatus{});
  const auto clock = ask_one(ask, GetClock{});
  parts_->shared_model.with([&](ReadModel& model) {
    model.forget_players({});
    model.hear(world);
    model.history.add(now, status ? &*status : nullptr, clock ? clock->day : 0);
  });
  if (status) {
    sweep_if_stale(parts_->shared_model, ask, *status);
  }
  recorder.advance(recorder.wants_frame() ? std::optional{parts_->take_frame(ask, now)}
                                          : std::nullopt);
}

void RunReport::set_table(std::string by, std::string rows_json) {
  parts_->table =
      pack_for_page(json_text(ReportTable{.by = std::move(by), .rows = std::move(rows_json)}));
}

std::string RunReport::html() const {
  const auto& scenery = parts_->scenery;
  const auto history = parts_->shared_model.with(
      [](const ReadModel& model) { return model.history.of_all_zones(); });
  std::vector<std::string> definitions(parts_->definitions.size());
  for (const auto& [definition, index] : parts_->definitions) {
    definitions[index] = definition;
  }
  ReportData data{.scenery = pack_for_page(scenery.json()),
                  .history = pack_for_page(view_json(history)),
                  .definitions = pack_for_page(json_text(definitions)),
                  .table = parts_->table};
  for (std::size_t index = 0; index < scenery.terrains(); ++index) {
    data.terrains.push_back(pack_for_page(scenery.terrain_json(index)));
  }
  for (const auto& frame : parts_->recorder.frames()) {
    data.times.push_back(frame.t);
    data.frames.push_back(frame.bytes);
  }
  return std::string{web_page()} + R"(<script id="report" type="application/json">)" +
         json_text(data) + "</script>\n";
}

}  // namespace populace
