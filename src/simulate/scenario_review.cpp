#include "src/simulate/scenario_review.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "messages/reserved_names.hpp"
#include "messages/text.hpp"
#include "src/simulate/wording.hpp"

namespace populace {
namespace {

void report_undeclared(std::string_view noun, const std::string& name,
                       const std::set<std::string>& declared, const FieldPath& path,
                       Problems& problems) {
  // A search for a near miss reads every name, so only the first few get one.
  constexpr std::size_t most_hints = 20;
  if (declared.contains(name)) {
    return;
  }
  const auto hint =
      problems.size() < most_hints
          ? did_you_mean(name, std::vector<std::string_view>{declared.begin(), declared.end()})
          : "";
  report(problems, path, fmt::format("nothing has the {} {}{}", noun, quote(name), hint));
}

void review_hunt(const Hunt& hunt, const Declarations& declared, const FieldPath& path,
                 Problems& warnings) {
  if (!declared.has_garrisons && !declared.zones.contains(hunt.zone)) {
    report(warnings, path / "zone", "nothing spawns in the zone " + quote(hunt.zone));
  }
  for (const auto& kind : hunt.kinds) {
    report_undeclared("kind", kind, declared.kinds, path / "kinds", warnings);
  }
  if (hunt.with_tag) {
    report_undeclared("tag", *hunt.with_tag, declared.tags, path / "tag", warnings);
  }
}

void review_expect(const Expect& expect, const Declarations& declared, const FieldPath& path,
                   ScenarioReview& review) {
  if (expect.kind) {
    report_undeclared("kind", *expect.kind, declared.kinds, path / "kind", review.warnings);
  } else if (expect.with_tag) {
    report_undeclared("tag", *expect.with_tag, declared.tags, path / "tag", review.warnings);
  } else if (const auto* name = std::get_if<std::string>(&*expect.spawner);
             name != nullptr && !declared.encounters.contains(*name) &&
             !(declared.has_garrisons && name->starts_with(job_name_prefix))) {
    report_undeclared("name", *name, declared.spawners, path / "spawner", review.errors);
  }
}

}  // namespace

ScenarioReview review_scenario(const Scenario& scenario, const Declarations& declared, Time end) {
  ScenarioReview review;
  std::int64_t repeats = 0;
  std::set<std::string> parties;
  const FieldPath root;
  for (const auto& step : scenario) {
    const auto path = root[step.index];
    const auto* hunt = step.get_if<BalancingCommand, Hunt>();
    const bool starts_party = hunt != nullptr && parties.insert(hunt->name).second;
    if (hunt != nullptr && hunt->players > 0 && (starts_party || !hunt->only_resizes())) {
      review_hunt(*hunt, declared, path, review.warnings);
    } else if (const auto* expect = step.get_if<BalancingCommand, Expect>()) {
      review_expect(*expect, declared, path, review);
    }
    if (step.at == end && (starts_party || step.every)) {
      report(review.warnings, path, "the run ends as this begins; --for makes it longer");
    }
    if (step.every && step.at <= end && repeats <= ScenarioReview::most_repeats) {
      repeats += (std::min(end, step.until.value_or(end)) - step.at) / *step.every;
      if (repeats > ScenarioReview::most_repeats) {
        report(review.errors, path / "every",
               fmt::format("brings the run to {} repeats, but the limit is {}", grouped(repeats),
                           grouped(ScenarioReview::most_repeats)));
      }
    }
  }
  return review;
}

bool has_balancing_commands(const Scenario& scenario) {
  return std::ranges::any_of(scenario, [](const ScenarioStep& step) {
    return std::holds_alternative<BalancingCommand>(step.command);
  });
}

}  // namespace populace
