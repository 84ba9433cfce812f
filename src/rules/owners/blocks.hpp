#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <populace/ids.hpp>
#include <populace/time.hpp>

namespace populace {

/// Every block stops new spawns. The kinds differ in what happens to existing entities.
enum class BlockKind : std::uint8_t {
  closed,    ///< they are despawned and forgotten, unless a rule keeps them
  unloaded,  ///< they are despawned and remembered
  held,      ///< they stay, and remembered ones come back
};

struct Block {
  std::optional<Time> until{};  ///< nothing if time alone does not end it
};

inline std::optional<Block> block_unless(bool condition) {
  return condition ? std::nullopt : std::optional{Block{}};
}

/// The blocks of all of a spawner's rules at one time.
class ActiveBlocks {
 public:
  void add(BlockKind kind, Block block) {
    ++counts_.at(number(kind));
    auto& until = until_.at(number(kind));
    until = std::max(until, block.until.value_or(Time::max()));
  }
  /// A closing then treats the entities as a hold does.
  void keep_while_closed() { keeps_ = true; }

  [[nodiscard]] int count(BlockKind kind) const { return counts_.at(number(kind)); }
  [[nodiscard]] bool has(BlockKind kind) const { return count(kind) > 0; }
  [[nodiscard]] bool keeps_while_closed() const { return keeps_; }

  /// Whether entities may be in the world.
  [[nodiscard]] bool allow_entities() const {
    return !has(BlockKind::unloaded) && (keeps_ || !has(BlockKind::closed));
  }
  [[nodiscard]] bool allow_spawns() const { return counts_ == Counts{}; }

  /// When all blocks of those kinds have ended. Nothing if there is none, or time does not end one.
  template <class... Kinds>
  [[nodiscard]] std::optional<Time> end_of(Kinds... kinds) const {
    const auto end = std::max({until_.at(number(kinds))...});
    return end == Time::max() || end == Time::min() ? std::nullopt : std::optional{end};
  }
  /// When entities may be in the world again or, if they may now, when it may spawn again.
  [[nodiscard]] std::optional<Time> next_change() const {
    using enum BlockKind;
    if (allow_entities()) {
      return end_of(held, closed);
    }
    return keeps_ ? end_of(unloaded) : end_of(unloaded, closed);
  }

 private:
  using Counts = std::array<std::uint8_t, 3>;

  Counts counts_{};
  bool keeps_ = false;
  std::array<Time, 3> until_{Time::min(), Time::min(), Time::min()};
};

}  // namespace populace
