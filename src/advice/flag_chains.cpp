#include "src/advice/flag_chains.hpp"

#include <cstddef>
#include <unordered_map>

namespace populace {

std::set<std::string_view> find_deadlocked_flags(const std::vector<SpawnerDefinition>& spawners) {
  std::set<std::string_view> unearned;
  for (const auto& spawner : spawners) {
    if (!spawner.cleared_flag.empty()) {
      unearned.insert(spawner.cleared_flag);
    }
  }

  std::unordered_map<std::string_view, std::vector<std::size_t>> waiters;
  std::vector<std::size_t> flags_awaited(spawners.size());
  std::vector<std::size_t> opened;
  for (std::size_t index = 0; index < spawners.size(); ++index) {
    for (const auto& flag : spawners[index].when.flags) {
      if (unearned.contains(flag)) {
        waiters[flag].push_back(index);
        ++flags_awaited[index];
      }
    }
    if (flags_awaited[index] == 0) {
      opened.push_back(index);
    }
  }

  while (!opened.empty()) {
    const auto& flag = spawners[opened.back()].cleared_flag;
    opened.pop_back();
    if (unearned.erase(flag) == 0) {
      continue;
    }
    for (const auto waiter : waiters[flag]) {
      if (--flags_awaited[waiter] == 0) {
        opened.push_back(waiter);
      }
    }
  }
  return unearned;
}

}  // namespace populace
