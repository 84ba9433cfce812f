#include "src/simulate/expectations.hpp"

#include <fmt/core.h>

#include "messages/text.hpp"
#include "src/simulate/wording.hpp"

namespace populace {
namespace {

std::string range_words(const AliveRange& range) {
  if (range.min && range.max) {
    return range.min == range.max ? fmt::format("{}", *range.min)
                                  : fmt::format("{} to {}", *range.min, *range.max);
  }
  return range.min ? fmt::format("at least {}", *range.min) : fmt::format("at most {}", *range.max);
}

}  // namespace

Expectations::Expectations(const Scenario& scenario, const Declarations& declared)
    : declared_{declared} {
  for (const auto& step : scenario) {
    const auto* expect = step.get_if<BalancingCommand, Expect>();
    if (expect == nullptr) {
      continue;
    }
    if (expect->spawner) {
      by_spawner_[*expect->spawner] = 0;
    } else if (expect->kind) {
      by_kind_[*expect->kind] = 0;
    } else {
      by_tag_[*expect->with_tag] = 0;
    }
  }
}

void Expectations::count(Census::Change change, const Census::Cohort& cohort) {
  const auto count_under = [change](auto& counts, const auto& key) {
    if (const auto found = counts.find(key); found != counts.end()) {
      found->second += Census::adds(change) ? 1 : -1;
    }
  };
  count_under(by_kind_, cohort.kind);
  for (const auto& tag : cohort.tags) {
    count_under(by_tag_, tag);
  }
  if (by_spawner_.empty()) {
    return;
  }
  count_under(by_spawner_, cohort.spawner);
  count_under(by_spawner_, cohort.name);
  if (const std::string encounter{encounter_of_wave(cohort.name).value_or("")};
      declared_.encounters.contains(encounter)) {
    count_under(by_spawner_, encounter);
  }
}

std::int64_t Expectations::alive(const Expect& expect) const {
  if (expect.spawner) {
    return by_spawner_.at(*expect.spawner);
  }
  return expect.kind ? by_kind_.at(*expect.kind) : by_tag_.at(*expect.with_tag);
}

bool allows(const AliveRange& range, std::int64_t alive) {
  return range.min.value_or(alive) <= alive && alive <= range.max.value_or(alive);
}

std::string expectation_words(const Expect& expect) {
  const auto amount = range_words(expect.range());
  if (expect.spawner) {
    return fmt::format("{} alive from {}", amount, spawner_words(*expect.spawner));
  }
  return expect.kind ? fmt::format("{} alive of the kind {}", amount, quote(*expect.kind))
                     : fmt::format("{} alive with the tag {}", amount, quote(*expect.with_tag));
}

}  // namespace populace
