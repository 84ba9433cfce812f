#pragma once

#include <cstddef>
#include <cstdint>
#include <populace/garrison.hpp>
#include <string>
#include <vector>

#include "src/garrison/force.hpp"

namespace populace {

/// Gives each unit of a force a kind, one unit to a step: every `min` first, then draws by weight.
///
/// The kinds go to the groups round-robin. So the required ones are spread out, and they are the
/// first in their groups to look for room.
class KindAssigner {
 public:
  KindAssigner(const GarrisonDefinition& definition, const Force& force, Random random);

  [[nodiscard]] bool done() const { return std::ssize(assigned_) == force_.amount; }
  void step();

  [[nodiscard]] std::int64_t groups() const { return force_.groups; }

  /// Extras included.
  [[nodiscard]] std::int64_t size_of(std::int64_t group) const {
    return force_.size_of(group) + force_.extras_per_group;
  }

  /// Extras come last in their group.
  [[nodiscard]] const std::string& kind_of(std::int64_t group, std::int64_t member) const;

 private:
  [[nodiscard]] std::size_t next_kind();
  [[nodiscard]] bool is_full(std::size_t kind) const;
  void sum_weights();

  const GarrisonDefinition* definition_;
  Force force_;
  Random random_;
  std::vector<std::uint32_t> assigned_;
  std::vector<std::int64_t> counts_;
  std::size_t next_required_ = 0;
  std::vector<double> weight_so_far_;  ///< of the kinds that were not full when it was summed
  std::vector<std::int64_t> extras_so_far_;
};

}  // namespace populace
