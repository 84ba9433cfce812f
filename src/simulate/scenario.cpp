#include "src/simulate/scenario.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "messages/json/commands.hpp"
#include "messages/json/read.hpp"
#include "messages/overloaded.hpp"
#include "src/config/duration.hpp"
#include "src/config/json_file.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

Time take_time(Json& json, const FieldPath& path, Problems& problems) {
  const auto at = take_field(json, "at", path, problems);
  if (!at) {
    report(problems, path / "at", "is required");
  } else if (!at->is_number() && !at->is_string()) {
    report_mismatch(*at, R"(seconds, or a duration such as "5m")", path / "at", problems);
  } else if (const auto offset = at->is_number() ? checked_duration(at->get<double>())
                                                 : parse_duration(at->get<std::string>())) {
    return Time{*offset};
  } else {
    report(problems, path / "at", offset.error().message);
  }
  return {};
}

Problems check_command(const Command& command, const ClockOptions& clock) {
  auto problems = validate(command, clock);
  const auto* removal = std::get_if<RemoveEntity>(&command);
  if (removal && (removal->ticket || removal->seconds_ago != 0)) {
    problems.push_back({.path = removal->ticket ? "ticket" : "seconds_ago",
                        .cause = "is for the simulated world to fill in"});
  }
  return problems;
}

Problems check_command(const WorldCommand& command, const ClockOptions& /*clock*/) {
  if (const auto* change = std::get_if<Change>(&command)) {
    return validate(UpdateEntity{
        .entity = EntityId{1}, .x = change->x, .z = change->z, .state = change->state});
  }
  const auto& kill = std::get<Kill>(command);
  auto problems = validate(RemoveEntity{.entity = EntityId{1}, .by = kill.by});
  if (kill.count.value_or(0) < 0) {
    problems.push_back(
        {.path = "count", .cause = fmt::format("must be at least 0, but is {}", *kill.count)});
  }
  return problems;
}

Problems check_command(const DeploymentCommand& command, const ClockOptions& /*clock*/) {
  const auto* crash = std::get_if<Restart>(&command);
  if (const auto down = checked_duration(crash != nullptr ? crash->down_seconds : 0); !down) {
    return {{.path = "down_seconds", .cause = down.error().message}};
  }
  return {};
}

/// Reports problems by their path within the step.
ScenarioStep read_step(Json& json, const ClockOptions& clock, Problems& problems) {
  const FieldPath path;
  ScenarioStep step{.at = take_time(json, path, problems)};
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
  } else {
    using OwnCommand = boost::mp11::mp_append<WorldCommand, DeploymentCommand>;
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
