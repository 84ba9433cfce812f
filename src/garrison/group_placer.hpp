#pragma once

#include <cstdint>
#include <optional>
#include <populace/garrison.hpp>
#include <utility>
#include <vector>

#include "src/garrison/kind_assigner.hpp"
#include "src/garrison/site.hpp"
#include "src/garrison/sub_zones.hpp"
#include "src/garrison/tuning.hpp"

namespace populace {

/// Places the groups one after another, one candidate to a step.
///
/// A group looks for a centre in its sub-zone and fills the camp around it. If it finds no centre,
/// or a member finds no room, it removes its units and tries anywhere in the radius. When its tries
/// run out, it takes the camp that held the most, and leaves out the members that do not fit.
class GroupPlacer {
 public:
  GroupPlacer(const JobRow& job, Site& site, SpacingIndex& spacing_index, const SubZones& sub_zones,
              const KindAssigner& assigner, Random random);

  [[nodiscard]] bool done() const {
    return group_ == assigner_->groups() || empty_in_a_row_ == tuning::empty_groups_in_a_row;
  }
  void step();

  [[nodiscard]] std::int64_t placed() const { return placed_; }
  std::vector<Group> take_groups() { return std::move(groups_); }

 private:
  enum class Phase : std::uint8_t { seeking, filling, abandoning, settling };

  /// How far the current group has come.
  struct Progress {
    Phase phase = Phase::seeking;
    std::int64_t size = 0;
    Plot searched{};  ///< for a centre
    std::int64_t tries = 0;
    std::int64_t attempt = 0;  ///< of the centre or the member being placed
    std::int64_t member = 0;
    Camp camp{};
    std::optional<Camp> roomiest{};
    std::int64_t roomiest_held = 0;
  };

  void try_centre();
  void try_member();
  void abandon_camp();
  void move_on();
  void begin_camp(const Camp& camp, Phase phase);
  void finish_group();

  const JobRow* job_;
  Site* site_;
  SpacingIndex* spacing_index_;
  const SubZones* sub_zones_;
  const KindAssigner* assigner_;
  Random random_;

  std::int64_t group_ = 0;
  Progress now_;
  std::vector<Unit> units_;
  std::int64_t tries_allowed_ = tuning::most_group_tries;
  std::int64_t empty_in_a_row_ = 0;
  std::int64_t placed_ = 0;
  std::vector<Group> groups_;
};

}  // namespace populace
