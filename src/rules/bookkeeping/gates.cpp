#include "src/rules/bookkeeping/gates.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace populace {

void Gates::enrol(LifeId life, const When& when) {
  for (const auto* flags : {&when.flags, &when.unless}) {
    for (const auto& flag : *flags) {
      named_by_[flag].insert(life);
    }
  }
}

void Gates::withdraw(LifeId life, const When& when) {
  for (const auto* flags : {&when.flags, &when.unless}) {
    for (const auto& flag : *flags) {
      auto& lives = named_by_[flag];
      lives.erase(life);
      if (lives.empty()) {
        named_by_.erase(flag);
      }
    }
  }
}

std::vector<LifeId> Gates::set_own(const std::string& flag, bool value) {
  const bool was_set = is_set(flag);
  put_flag(own_, flag, value);
  return concerned(flag, was_set);
}

std::vector<LifeId> Gates::set_world(FlagSnapshot world, const std::string& changed) {
  const bool was_set = is_set(changed);
  world_ = std::move(world);
  return concerned(changed, was_set);
}

Gate Gates::gate_of(const When& when) const {
  Gate gate;
  const auto set = [this](const std::string& flag) { return is_set(flag); };
  std::ranges::remove_copy_if(when.flags, std::back_inserter(gate.missing), set);
  std::ranges::copy_if(when.unless, std::back_inserter(gate.blocking), set);
  return gate;
}

bool Gates::is_set(const std::string& flag) const {
  return world_->contains(flag) || own_.contains(flag);
}

std::vector<LifeId> Gates::concerned(const std::string& flag, bool was_set) const {
  const auto lives = named_by_.find(flag);
  if (lives == named_by_.end() || is_set(flag) == was_set) {
    return {};
  }
  return {lives->second.begin(), lives->second.end()};
}

}  // namespace populace
