#pragma once

// The happenings that the chart marks, and at which a report keeps a frame.

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <string>
#include <tuple>

#include "src/web/views.hpp"

namespace populace {

enum class MilestoneType : std::uint8_t {
  instance_opened,
  instance_closed,
  boss_buried,
  boss_appeared,
  boss_defeated,
  wave_started,
  encounter_cleared,
  encounter_failed,
};
BOOST_DESCRIBE_ENUM(MilestoneType, instance_opened, instance_closed, boss_buried, boss_appeared,
                    boss_defeated, wave_started, encounter_cleared, encounter_failed)

struct Milestone {
  Time t{};
  MilestoneType type = MilestoneType::instance_opened;
  PlaceName place{};
  std::string name{};  ///< of the boss or encounter
  std::int64_t wave = 0;

  bool operator==(const Milestone&) const = default;
};
BOOST_DESCRIBE_STRUCT(Milestone, (), (t, type, place, name, wave))

inline constexpr std::size_t most_milestones = 300;

std::optional<Milestone> milestone_of(const Event& event);
std::optional<Milestone> milestone_of(const Command& command, const Outcome& outcome, Time now);

/// Picks a run's milestones. Of those that repeat it takes ever fewer, to leave room for the rare.
class MilestoneSampler {
 public:
  /// Of one type, zone and name. After these it takes the 64th, the 128th, and so on.
  static constexpr std::uint64_t always_taken = 32;

  bool takes(const Milestone& milestone);

 private:
  std::map<std::tuple<MilestoneType, std::string, std::string>, std::uint64_t> seen_;
  std::size_t taken_ = 0;
};

}  // namespace populace
