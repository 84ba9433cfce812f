#pragma once

#include <algorithm>
#include <fmt/core.h>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `when.flags` and `when.unless`: open only while some flags are set, and others are not.
struct StoryFlags {
  static constexpr auto block_kind = BlockKind::closed;

  static bool applies(const Blueprint& blueprint) {
    return !blueprint.definition.when.flags.empty() || !blueprint.definition.when.unless.empty();
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    const auto when = path / "when";
    check_each(check, spawner.when.flags, when / "flags", std::mem_fn(&Checker::named));
    check_each(check, spawner.when.unless, when / "unless", std::mem_fn(&Checker::named));
  }

  static std::vector<std::string> watched_flags(const SpawnerDefinition& spawner) {
    auto flags = spawner.when.flags;
    flags.insert(flags.end(), spawner.when.unless.begin(), spawner.when.unless.end());
    return flags;
  }

  static std::optional<Block> block(View<StoryFlags> spawner) {
    const auto& when = spawner.definition().when;
    const auto is_set = [&](const std::string& flag) { return spawner.is_set(flag); };
    return block_unless(std::ranges::all_of(when.flags, is_set) &&
                        std::ranges::none_of(when.unless, is_set));
  }

  static void explain_block(View<StoryFlags> spawner, Reasons& reasons) {
    for (const auto& flag : spawner.definition().when.flags) {
      if (!spawner.is_set(flag)) {
        reasons.add(fmt::format("It needs the flag \"{}\", which is not set.", flag));
      }
    }
    for (const auto& flag : spawner.definition().when.unless) {
      if (spawner.is_set(flag)) {
        reasons.add(fmt::format("The flag \"{}\" is set, which closes it.", flag));
      }
    }
  }
};

}  // namespace populace::rule
