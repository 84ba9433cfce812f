#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "src/placement/random.hpp"
#include "src/rules/owners/blueprint.hpp"
#include "src/rules/owners/lazy_value.hpp"
#include "src/rules/owners/slot.hpp"

namespace populace {

/// Which kinds and points an owner's entities take up. It counts only what the blueprint limits.
class Tally {
 public:
  explicit Tally(const Blueprint& blueprint);

  [[nodiscard]] bool counts_anything() const { return static_cast<bool>(limits_); }
  void add(const Body& body);
  void remove(const Body& body);

  /// Whether the kind at that place in `kinds` has reached its `max`.
  [[nodiscard]] bool is_full(std::size_t kind) const {
    return !limits_->room.empty() && limits_->room[kind] <= 0;
  }
  [[nodiscard]] std::size_t free_points() const { return limits_->free.size(); }

  /// Draws a free point. Calls with `nth` rising from 0 never draw the same one twice.
  std::uint32_t draw_free_point(std::size_t nth, Random& random);

 private:
  struct PointUse {
    std::uint32_t entities = 0;
    std::uint32_t place_in_free = 0;
  };

  struct Limits {
    std::map<std::string, std::size_t, std::less<>> capped_kinds{};  ///< their places in `kinds`
    std::vector<std::int64_t> room{};
    std::vector<PointUse> points{};
    std::vector<std::uint32_t> free{};
  };

  [[nodiscard]] bool tracks_point(const Body& body) const;
  void swap_free(std::size_t first, std::size_t second);

  LazyValue<Limits> limits_;
};

}  // namespace populace
