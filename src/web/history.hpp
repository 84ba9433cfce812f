#pragma once

#include <boost/describe/class.hpp>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <populace/commands/operations.hpp>
#include <populace/options.hpp>
#include <populace/time.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "src/web/milestones.hpp"

namespace populace {

/// A figure for each of the history's times.
struct PopulationCurve {
  std::optional<std::string> zone{};  ///< else the whole world
  std::vector<std::int64_t> alive{};
  std::vector<std::int64_t> target{};

  bool operator==(const PopulationCurve&) const = default;
};
BOOST_DESCRIBE_STRUCT(PopulationCurve, (), (zone, alive, target))

struct NightSpan {
  Time from{};
  std::optional<Time> to{};

  bool operator==(const NightSpan&) const = default;
};
BOOST_DESCRIBE_STRUCT(NightSpan, (), (from, to))

struct HistoryView {
  std::vector<Time> times{};
  std::vector<std::int64_t> answered{};  ///< 0 where the service was down, else 1
  std::vector<std::int64_t> days{};      ///< of the game; 0 where it is unknown
  std::vector<PopulationCurve> curves{};
  std::optional<std::vector<NightSpan>> nights{};  ///< nothing if there are too many to shade
  std::vector<Milestone> milestones{};
};
BOOST_DESCRIBE_STRUCT(HistoryView, (), (times, answered, days, curves, nights, milestones))

/// The phase called "night", or else the one in which midnight falls. Nothing with fewer than two.
std::optional<std::string> night_phase(const ClockOptions& clock);

/// Population against target over time, with nights and milestones, in bounded memory.
class PopulationHistory {
 public:
  static constexpr std::size_t most_samples = 720;
  static constexpr std::size_t most_zones = 2000;  ///< that have a curve of their own
  static constexpr std::size_t most_nights = 400;
  static constexpr Duration longest_step = std::chrono::minutes{2};

  explicit PopulationHistory(const ClockOptions& clock) : night_{night_phase(clock)} {}

  /// Without a status, the service was down. When it is full it drops every other sample and
  /// doubles its `step`; from `longest_step` on, it drops the oldest.
  void add(Time time, const Status* status, std::int64_t day = 0);
  void enter_phase(Time time, std::string_view phase);
  /// It keeps the newest `most_milestones`.
  void mark(Milestone milestone);

  /// How long to wait for the next sample.
  [[nodiscard]] Duration step() const { return step_; }

  [[nodiscard]] HistoryView of_all_zones() const;
  [[nodiscard]] HistoryView of_zone(const std::optional<std::string>& zone) const;

 private:
  void make_room();

  std::optional<std::string> night_;
  Duration step_ = longest_step / 64;
  std::vector<Time> times_;
  std::vector<std::int64_t> answered_;
  std::vector<std::int64_t> days_;
  PopulationCurve world_;
  std::map<std::string, PopulationCurve> zones_;
  std::deque<Milestone> milestones_;
  std::deque<NightSpan> nights_;
  std::optional<Time> forgotten_night_;  ///< the end of the last that was dropped
};

std::string view_json(const HistoryView& view);

}  // namespace populace
