#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "src/simulate/deployment.hpp"
#include "src/simulate/hunting/hunting_grounds.hpp"
#include "src/simulate/hunting/roaming.hpp"

namespace populace {

/// Lets hunters look, walk and kill. Each wakes only when it has something to do or to report.
class Hunters {
 public:
  /// Defeats before `measured_from` are not counted.
  Hunters(Deployment& deployment, HuntingGrounds& grounds, Time measured_from);

  /// It looks for a target at `now`.
  void start(Hunter& hunter, Time now);
  /// It gives up its target and stays where it is, until it is started again.
  void stop(Hunter& hunter, Time now);

  void hear(Census::Change change, EntityId entity, const Census::Entry& entry, Time now);
  /// Those who found nowhere to roam think again.
  void spawners_changed(Time now);

  /// Does what is due. If it answers true, the service is to settle and the census to be updated,
  /// and then it is to be called again: a hunter looks for a target only once its last move or kill
  /// has taken effect.
  bool act(Time now);
  [[nodiscard]] std::optional<Time> next_wake() const;

 private:
  void wake(Hunter& hunter, Time now);
  void look(Hunter& hunter, Time now);
  void roam(Hunter& hunter, const Pose& here, Time now);
  bool report_position(Hunter& hunter, Time now);
  void wake_at(Hunter& hunter, Time time);
  void wake_for_next_deed(Hunter& hunter, Time now);
  [[nodiscard]] std::vector<Hunter*> due_by(Time time) const;

  Deployment& deployment_;
  HuntingGrounds& grounds_;
  Roaming roaming_;
  Time measured_from_;
  std::map<std::pair<Time, std::uint64_t>, Hunter*> agenda_;  ///< every hunter, by wake and serial
  std::int64_t world_crashes_ = 0;                            ///< hunters enter again after each
  bool has_sent_ = false;
};

/// The `move_player` that puts a hunter where it is.
MovePlayer position_of(const Hunter& hunter, Time now);

}  // namespace populace
