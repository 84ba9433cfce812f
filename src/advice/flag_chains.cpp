#include "src/advice/flag_chains.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <unordered_map>
#include <utility>

namespace populace {
namespace {

/// What setters wait for. Each need is met by any one of its flags.
class FlagNeeds {
 public:
  explicit FlagNeeds(std::size_t setters) : unmet_(setters) {}

  void add(std::size_t setter, std::span<const std::string> flags) {
    for (const auto& flag : flags) {
      by_flag_[flag].push_back(needs_.size());
    }
    needs_.push_back({.setter = setter});
    ++unmet_[setter];
  }

  [[nodiscard]] bool all_met(std::size_t setter) const { return unmet_[setter] == 0; }

  /// Adds the setters whose last need this was to `opened`.
  void meet(std::string_view flag, std::vector<std::size_t>& opened) {
    for (const auto index : by_flag_[flag]) {
      auto& need = needs_[index];
      if (!std::exchange(need.met, true) && --unmet_[need.setter] == 0) {
        opened.push_back(need.setter);
      }
    }
  }

 private:
  struct Entry {
    std::size_t setter = 0;
    bool met = false;
  };

  std::vector<Entry> needs_;
  std::vector<std::size_t> unmet_;
  std::unordered_map<std::string_view, std::vector<std::size_t>> by_flag_;
};

}  // namespace

std::vector<FlagSetter> flag_setters_of(const SpawnerOptions& world) {
  static const When always{};
  std::vector<FlagSetter> setters;
  const auto add = [&](std::string_view flag, const When& when) {
    if (!flag.empty()) {
      setters.push_back({.flag = flag, .when = &when});
    }
  };
  for (const auto& spawner : world.populations) {
    add(spawner.cleared_flag, spawner.when);
    add(spawner.down_flag, spawner.when);
  }
  for (const auto& encounter : world.encounters) {
    add(encounter.cleared_flag, encounter.when);
  }
  for (const auto& schedule : world.schedules) {
    add(schedule.flag, always);
  }
  return setters;
}

std::set<std::string_view> find_deadlocked_flags(const std::vector<FlagSetter>& setters) {
  std::set<std::string_view> unearned;
  for (const auto& setter : setters) {
    unearned.insert(setter.flag);
  }
  const auto is_unearned = [&](std::string_view flag) { return unearned.contains(flag); };

  FlagNeeds needs{setters.size()};
  std::vector<std::size_t> opened;
  for (std::size_t index = 0; index < setters.size(); ++index) {
    const auto& when = *setters[index].when;
    for (const auto& flag : when.flags) {
      if (is_unearned(flag)) {
        needs.add(index, {&flag, 1});
      }
    }
    if (!when.any_flags.empty() && std::ranges::all_of(when.any_flags, is_unearned)) {
      needs.add(index, when.any_flags);
    }
    if (needs.all_met(index)) {
      opened.push_back(index);
    }
  }

  while (!opened.empty()) {
    const auto flag = setters[opened.back()].flag;
    opened.pop_back();
    if (unearned.erase(flag) > 0) {
      needs.meet(flag, opened);
    }
  }
  return unearned;
}

}  // namespace populace
