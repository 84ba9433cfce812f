#include "src/import/tiled/spawner_json.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <populace/limits.hpp>

#include "messages/text.hpp"
#include "src/config/written_spawner.hpp"
#include "src/import/source_text.hpp"
#include "src/import/tiled/properties.hpp"
#include "src/import/tiled/typed_value.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace::tiled {
namespace {

constexpr auto written_fields = field_names<WrittenSpawner>;

std::string_view first_step(std::string_view path) {
  return trimmed(path.substr(0, path.find_first_of(".[")));
}

const std::string_view* find_written_field(std::string_view path) {
  return std::ranges::find_if(written_fields,
                              [&](auto name) { return same_name(name, first_step(path)); });
}

/// Only the world that includes it knows its phases, caps and presets. So with a preset, a field
/// may be at odds with one that the preset will change.
Problems problems_of(const WrittenSpawner& spawner) {
  constexpr std::string_view root = "definition.";
  AddSpawner add{.definition = static_cast<const SpawnerDefinition&>(spawner)};
  if (spawner.preset) {
    add.definition.count = spawner.given[find_written_field("count") - written_fields.begin()]
                               ? spawner.count
                               : limits::count;
    if (spawner.respawn == Respawn{RespawnAt::next_window}) {
      add.definition.respawn.reset();
    }
  }
  auto problems = validate(Command{std::move(add)});
  for (auto& problem : problems) {
    problem.path.erase(0, problem.path.starts_with(root) ? root.size() : 0);
  }
  if (spawner.instance != InstanceId{}) {
    problems.push_back({.path = "instance", .cause = "must be 0; use instance_template"});
  }
  return problems;
}

}  // namespace

bool SpawnerJson::is_field(std::string_view path) {
  return find_written_field(path) != written_fields.end() &&
         path.find('[') == std::string_view::npos;
}

std::string SpawnerJson::suggest_field(std::string_view path) {
  return did_you_mean(first_step(path), written_fields);
}

void SpawnerJson::set(std::string_view path, nlohmann::json value, const std::string& where) {
  if (value.is_string()) {
    const std::string text{trimmed(value.get_ref<const std::string&>())};
    if (text.empty()) {
      return;
    }
    if (text.starts_with('[') || text.starts_with('{')) {
      value = json_in(text).value_or(value);
    }
  }
  std::vector steps{std::string{*find_written_field(path)}};
  for (auto dot = path.find('.'); dot != std::string_view::npos; dot = path.find('.')) {
    path.remove_prefix(dot + 1);
    steps.emplace_back(trimmed(path.substr(0, path.find('.'))));
  }
  put(steps, std::move(value), where);
}

void SpawnerJson::add_to_appearance(const std::string& key, nlohmann::json value,
                                    const std::string& where) {
  put({"appearance", key}, std::move(value), where);
}

void SpawnerJson::put(const std::vector<std::string>& steps, nlohmann::json value,
                      const std::string& where) {
  if (steps.size() > limits::json_depth) {
    errors_->add(where,
                 fmt::format("is nested deeper than the limit of {} levels", limits::json_depth));
    return;
  }
  const auto path = fmt::format("{}", fmt::join(steps, "."));
  auto* place = &fields_;
  for (const auto& step : steps) {
    place =
        place != nullptr && (place->is_object() || place->is_null()) ? &(*place)[step] : nullptr;
  }
  if (place == nullptr || !place->is_null()) {
    errors_->add(where, fmt::format("{} is given by another property too", quote(path)));
    return;
  }
  *place = std::move(value);
  written_at_.try_emplace(steps.front(), where);
  written_at_[path] = where;
}

void SpawnerJson::set_default(const char* field, nlohmann::json value) {
  if (!has(field)) {
    fields_[field] = std::move(value);
  }
}

/// In the order of a spawner's fields.
std::string SpawnerJson::text() const {
  std::string json;
  for (const auto name : written_fields) {
    if (const auto value = fields_.find(std::string{name}); value != fields_.end()) {
      json += fmt::format(R"({}"{}": {})", json.empty() ? "{" : ", ", name,
                          value->dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    }
  }
  return json + "}";
}

std::optional<MadeSpawner> SpawnerJson::finish() && {
  fit_to_field_types(fields_);
  auto json = text();
  WrittenSpawner spawner;
  Problems problems;
  // It is read as deep as it will stand in the world file.
  if (const auto parsed = parse_json("[[" + json + "]]")) {
    read_json(parsed->front().front(), spawner, FieldPath{}, problems);
  } else {
    problems.push_back({.cause = parsed.error().cause});
  }
  const auto misread = problems;
  for (auto& problem : problems_of(spawner)) {
    if (!was_misread(misread, problem.path)) {
      problems.push_back(std::move(problem));
    }
  }
  for (const auto& problem : problems) {
    auto place = written_at_.find(problem.path.substr(0, problem.path.find('[')));
    if (place == written_at_.end()) {
      place = written_at_.find(std::string{first_step(problem.path)});
    }
    errors_->add(place == written_at_.end() ? where_ : place->second, to_error({problem}).message);
  }
  if (!problems.empty()) {
    return std::nullopt;
  }
  const bool has_preset = spawner.preset.has_value();
  return MadeSpawner{.definition = static_cast<SpawnerDefinition&&>(spawner),
                     .has_preset = has_preset,
                     .json = std::move(json)};
}

}  // namespace populace::tiled
