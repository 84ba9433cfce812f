#pragma once

#include <algorithm>
#include <fmt/format.h>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `when.any_flags`: open only while at least one of these is set.
struct AnyFlags {
  static constexpr auto block_kind = BlockKind::closed;

  static bool applies(const Blueprint& blueprint) {
    return !blueprint.definition.when.any_flags.empty();
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check_each(check, spawner.when.any_flags, path / "when" / "any_flags",
               std::mem_fn(&Checker::named));
  }

  static std::vector<std::string> watched_flags(const SpawnerDefinition& spawner) {
    return spawner.when.any_flags;
  }

  static std::optional<Block> block(View<AnyFlags> spawner) {
    return block_unless(
        std::ranges::any_of(spawner.definition().when.any_flags,
                            [&](const auto& flag) { return spawner.is_set(flag); }));
  }

  static void explain_block(View<AnyFlags> spawner, Reasons& reasons) {
    reasons.add(fmt::format("It needs the flag \"{}\", and none of them is set.",
                            fmt::join(spawner.definition().when.any_flags, "\" or \"")));
  }
};

}  // namespace populace::rule
