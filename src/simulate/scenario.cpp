#include "src/simulate/scenario.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "messages/command_type.hpp"
#include "messages/json/commands.hpp"
#include "messages/json/read.hpp"
#include "messages/overloaded.hpp"
#include "src/config/duration.hpp"
#include "src/config/json_file.hpp"
#include "src/simulate/command_checks.hpp"

namespace populace {
namespace {

std::optional<Duration> take_duration(Json& json, std::string_view name, Problems& problems) {
  const FieldPath path;
  const auto given = take_field(json, name, path, problems);
  if (!given) {
    return std::nullopt;
  }
  if (!given->is_number() && !given->is_string()) {
    report_mismatch(*given, R"(seconds, or a duration such as "5m")", path / name, problems);
    return std::nullopt;
  }
  const auto duration = given->is_number() ? checked_duration(given->get<double>())
                                           : parse_duration(given->get<std::string>());
  if (!duration) {
    report(problems, path / name, duration.error().message);
    return std::nullopt;
  }
  return *duration;
}

/// Takes `at`, `every` and `until` out of a step.
ScenarioStep take_timing(Json& json, Problems& problems) {
  const auto at = take_duration(json, "at", problems);
  const auto every = take_duration(json, "every", problems);
  const auto until = take_duration(json, "until", problems);
  if (!at && !was_misread(problems, "at")) {
    report(problems, FieldPath{"at"}, "is required");
  }
  if (every == Duration::zero()) {
    report(problems, FieldPath{"every"}, "must be above 0");
  }
  if (until && !every && !was_misread(problems, "every")) {
    report(problems, FieldPath{"until"}, "needs every");
  } else if (until && until < at) {
    report(problems, FieldPath{"until"}, "must not be before at");
  }
  return {.at = Time{at.value_or(Duration{})},
          .every = every,
          .until = until ? std::optional{Time{*until}} : std::nullopt};
}

/// Reports problems by their path within the step.
ScenarioStep read_step(Json& json, const ClockOptions& clock, Problems& problems) {
  const FieldPath path;
  auto step = take_timing(json, problems);
  const auto keep = [&](auto command) {
    if (command) {
      auto faults = check_command(*command, clock);
      std::erase_if(faults, [&](const auto& fault) { return was_misread(problems, fault.path); });
      problems.insert(problems.end(), faults.begin(), faults.end());
      step.command = std::move(*command);
    }
  };
  if (has_tag(json, tags_of<WorldCommand>)) {
    keep(read_tagged<WorldCommand>(json, path, problems));
  } else if (has_tag(json, tags_of<DeploymentCommand>)) {
    keep(read_tagged<DeploymentCommand>(json, path, problems));
  } else if (has_tag(json, tags_of<BalancingCommand>)) {
    keep(read_tagged<BalancingCommand>(json, path, problems));
  } else {
    using OwnCommand = boost::mp11::mp_append<WorldCommand, DeploymentCommand, BalancingCommand>;
    keep(read_command(json, path, problems, tags_of<OwnCommand>));
  }
  return step;
}

Scenario read_scenario(Json& json, const ClockOptions& clock, Problems& problems) {
  const FieldPath root;
  Scenario scenario;
  if (!json.is_array()) {
    report_mismatch(json, "a list of commands", root, problems);
    return scenario;
  }
  for (std::size_t index = 0; index < json.size() && !is_full(problems); ++index) {
    if (!json[index].is_object()) {
      report_mismatch(json[index], "an object", root[index], problems);
      continue;
    }
    Problems own;
    scenario.push_back(read_step(json[index], clock, own));
    scenario.back().index = index;
    for (const auto& [path, cause] : own) {
      report(problems, FieldPath{fmt::format("[{}]{}{}", index, path.empty() ? "" : ".", path)},
             cause);
    }
  }
  return scenario;
}

}  // namespace

std::string_view ScenarioStep::tag() const {
  return std::visit(Overloaded{[](const Command& own) { return command_tag(own); },
                               []<class Own>(const Own& own) { return tags_of<Own>[own.index()]; }},
                    command);
}

Expected<Scenario> load_scenario(const std::filesystem::path& file, const ClockOptions& clock) {
  auto json = read_json_file(file);
  if (!json) {
    return tl::unexpected{json.error()};
  }
  Problems problems;
  auto scenario = read_scenario(*json, clock, problems);
  if (!problems.empty()) {
    return tl::unexpected{to_error(file, problems)};
  }
  for (auto& step : scenario) {
    if (auto* reload = std::get_if<ReloadFile>(std::get_if<DeploymentCommand>(&step.command))) {
      reload->file = (file.parent_path() / reload->file).string();
    }
  }
  std::ranges::stable_sort(scenario, {}, &ScenarioStep::at);
  return scenario;
}

}  // namespace populace
