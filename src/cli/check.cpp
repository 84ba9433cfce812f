#include "src/cli/check.hpp"

#include <fmt/core.h>
#include <ostream>
#include <set>
#include <utility>

#include "messages/json/write.hpp"
#include "messages/text.hpp"
#include "src/advice/warnings.hpp"
#include "src/config/read_file.hpp"
#include "src/config/world_reading.hpp"
#include "src/simulate/wording.hpp"

namespace populace {
namespace {

struct WorldContents {
  std::int64_t spawners = 0;
  std::int64_t entities = 0;
  std::int64_t zones = 0;  ///< that have spawners
  std::int64_t bosses = 0;
  std::int64_t garrisons = 0;
  std::int64_t encounters = 0;
  std::int64_t schedules = 0;
  std::int64_t caps = 0;
  std::int64_t presets = 0;
};
BOOST_DESCRIBE_STRUCT(WorldContents, (),
                      (spawners, entities, zones, bosses, garrisons, encounters, schedules, caps,
                       presets))

struct CheckFinding {
  std::string file{};
  std::string path{};
  std::optional<WarningCode> code{};
  std::string message{};

  bool operator==(const CheckFinding&) const = default;
};
BOOST_DESCRIBE_STRUCT(CheckFinding, (), (file, path, code, message))

/// What `--json` prints.
struct CheckResult {
  bool valid = false;
  std::optional<WorldContents> contents{};
  std::vector<CheckFinding> errors{};
  std::vector<CheckFinding> warnings{};
};
BOOST_DESCRIBE_STRUCT(CheckResult, (), (valid, contents, errors, warnings))

WorldContents contents_of(const SpawnerOptions& world, const WorldSources& sources) {
  std::int64_t entities = 0;
  std::set<std::string_view> zones;
  for (const auto& spawner : world.populations) {
    entities += spawner.count;
    zones.insert(spawner.zone);
  }
  return {.spawners = std::ssize(world.populations),
          .entities = entities,
          .zones = std::ssize(zones),
          .bosses = std::ssize(world.bosses),
          .garrisons = std::ssize(world.garrisons),
          .encounters = std::ssize(world.encounters),
          .schedules = std::ssize(world.schedules),
          .caps = std::ssize(world.caps),
          .presets = std::ssize(sources.presets())};
}

std::string contents_in_words(const WorldContents& contents) {
  auto text = fmt::format("{} for {} in {}", counted(contents.spawners, "spawner"),
                          counted(contents.entities, "entity", "entities"),
                          counted(contents.zones, "zone"));
  if (contents.bosses > 0) {
    text += ", " + counted(contents.bosses, "boss", "bosses");
  }
  for (const auto& [count, noun] : {std::pair{contents.garrisons, "garrison"},
                                    {contents.encounters, "encounter"},
                                    {contents.schedules, "schedule"},
                                    {contents.caps, "cap"},
                                    {contents.presets, "preset"}}) {
    text += count > 0 ? ", " + counted(count, noun) : "";
  }
  return text;
}

std::string plain_name(const std::filesystem::path& file) {
  return file.lexically_normal().string();
}

CheckResult check_world(const std::filesystem::path& file) {
  const auto reading = read_world(file);
  if (!reading) {
    auto cause = reading.error().message.substr(file_failure(file, "").value().message.size());
    return {.errors = {{.file = plain_name(file), .message = std::move(cause)}}};
  }
  CheckResult result{.valid = reading->errors.empty()};
  for (const auto& [source, problem] : reading->errors) {
    result.errors.push_back(
        {.file = plain_name(source), .path = problem.path, .message = problem.cause});
  }
  if (result.valid) {
    result.contents = contents_of(reading->world, reading->sources);
    for (const auto& warning : find_warnings(reading->world, reading->sources)) {
      result.warnings.push_back({.file = plain_name(reading->sources.file(warning.file).path),
                                 .path = warning.path,
                                 .code = warning.code,
                                 .message = warning.cause});
    }
  }
  return result;
}

std::string finding_line(const CheckFinding& finding) {
  auto line = file_label(finding.file) + ": ";
  line += finding.path.empty() ? "" : finding.path + ": ";
  return finding.code ? fmt::format("{}warning: {} [{}]", line, finding.message,
                                    boost::describe::enum_to_string(*finding.code, ""))
                      : line + finding.message;
}

}  // namespace

Expected<void> run_check(const CheckArguments& arguments, const Console& console) {
  const auto result = check_world(arguments.world);
  const auto warnings = counted(std::ssize(result.warnings), "warning");
  const auto name = printable(arguments.world);
  const bool fails_strictly = arguments.strict && !result.warnings.empty();
  if (arguments.json) {
    console.out << json_text(result, Omit::empty) << '\n';
  } else {
    for (const auto& warning : result.warnings) {
      console.err << finding_line(warning) << '\n';
    }
    if (result.valid && !fails_strictly) {
      console.out << name << " is valid: " << contents_in_words(*result.contents)
                  << (result.warnings.empty() ? "" : "; " + warnings) << '\n';
    }
  }
  if (fails_strictly) {
    return failure(ErrorCode::invalid_argument,
                   fmt::format("{}: has {}, and --strict allows none", name, warnings));
  }
  std::string errors;
  for (const auto& error : result.errors) {
    errors += (errors.empty() ? "" : "\n") + finding_line(error);
  }
  return result.valid ? Expected<void>{} : failure(ErrorCode::invalid_argument, std::move(errors));
}

std::string describe_contents(const SpawnerOptions& world, const SpawnerTotals& totals) {
  auto contents = contents_of(world, {});
  contents.spawners = totals.spawners;
  contents.entities = totals.entities;
  contents.zones = std::ssize(totals.zones);
  return contents_in_words(contents);
}

}  // namespace populace
