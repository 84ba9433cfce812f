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
  closed,    ///< they are despawned and forgotten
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
    auto& until = kind == BlockKind::held ? held_until_ : absent_until_;
    until = std::max(until, block.until.value_or(never));
  }

  [[nodiscard]] int count(BlockKind kind) const { return counts_.at(number(kind)); }
  [[nodiscard]] bool has(BlockKind kind) const { return count(kind) > 0; }
  /// Whether entities may be in the world: it is open and loaded.
  [[nodiscard]] bool allow_entities() const { return absent_until_ == Time::min(); }
  [[nodiscard]] bool allow_spawns() const { return allow_entities() && !has(BlockKind::held); }

  /// When the blocks that close or unload it, or those that hold it, have all ended.
  [[nodiscard]] std::optional<Time> absent_until() const { return if_ever(absent_until_); }
  [[nodiscard]] std::optional<Time> held_until() const { return if_ever(held_until_); }

 private:
  static constexpr Time never = Time::max();
  static std::optional<Time> if_ever(Time time) {
    return time == never || time == Time::min() ? std::nullopt : std::optional{time};
  }

  std::array<std::uint8_t, 3> counts_{};
  Time absent_until_ = Time::min();
  Time held_until_ = Time::min();
};

}  // namespace populace
