#include "tests/faults/flag_checker.hpp"

#include <algorithm>

#include "tests/faults/fixture.hpp"

namespace populace::test {

void FlagChecker::asked(const SetFlag& command) {
  auto& flag = flags_[{command.flag, command.player, command.instance}];
  flag.commanded = true;
  flag.clear_by.reset();
  flag.may_clear.push_back(
      {.from = command.value && !command.for_seconds
                   ? Time::max()
                   : context_->now + to_delay(command.for_seconds.value_or(0))});
}

void FlagChecker::answered(const SetFlag& command) {
  auto& flag = flags_.at({command.flag, command.player, command.instance});
  if (flag.may_clear.size() > 1) {
    flag.may_clear.rbegin()[1].until = context_->now;  // this command has replaced that one
  }
  if (command.for_seconds) {
    flag.clear_by = context_->now + to_delay(*command.for_seconds);
  }
}

void FlagChecker::heard(const FlagChanged& change) {
  auto& flag = flags_[{change.flag, change.player, change.instance.value_or(InstanceId{})}];
  if (!change.zone) {  // the flags of an instance end with it, unannounced
    findings_->require(flag.set != change.value, "each change of a flag is announced once", "{}",
                       change.flag);
    flag.set = change.value;
    flag.changed_at = change.t;
  }
  if (flag.commanded && !change.value) {
    const auto allows = [&](Period period) {
      return period.from <= change.t && change.t <= period.until;
    };
    findings_->require(std::ranges::any_of(flag.may_clear, allows), "no flag clears early", "{}",
                       change.flag);
  }
}

void FlagChecker::check_settled() const {
  const auto now = context_->now;
  findings_->require(is_set(fixture::fair) == (now < fixture::last_fair(now) + fixture::fair_lasts),
                     "a flag keeps to its schedule", "{}", fixture::fair);
  for (const auto& [key, flag] : flags_) {
    if (flag.clear_by && *flag.clear_by <= now) {
      findings_->require(!flag.set, "a timed flag clears on time", "{}", std::get<0>(key));
    }
  }
}

std::set<std::string> FlagChecker::announced(const std::optional<std::string>& player) const {
  std::set<std::string> set;
  for (const auto& [key, flag] : flags_) {
    if (flag.set && std::get<1>(key) == player) {
      set.insert(std::get<0>(key));
    }
  }
  return set;
}

bool FlagChecker::is_set(const std::string& world_flag) const {
  const auto found = flags_.find({world_flag, std::nullopt, InstanceId{}});
  return found != flags_.end() && found->second.set;
}

bool FlagChecker::changed_since(const std::string& world_flag, Time time) const {
  const auto found = flags_.find({world_flag, std::nullopt, InstanceId{}});
  return found != flags_.end() && found->second.changed_at >= time;
}

}  // namespace populace::test
