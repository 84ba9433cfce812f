#pragma once

// The state of a hunt. `Hunts` makes the parties, and `Hunters` moves their players.

#include <cstdint>
#include <deque>
#include <list>
#include <optional>
#include <populace/geometry.hpp>
#include <populace/time.hpp>
#include <set>
#include <string>

#include "src/placement/point_index.hpp"
#include "src/placement/random.hpp"
#include "src/simulate/balancing_commands.hpp"
#include "src/simulate/census.hpp"
#include "src/simulate/time_average.hpp"

namespace populace {

struct Hunter;
struct Party;

/// Which entities a party goes for.
struct Quarry {
  InstanceRef place{};
  std::set<std::string> kinds{};     ///< else any
  std::optional<std::string> tag{};  ///< else any

  [[nodiscard]] bool has_kind(const std::string& kind) const {
    return kinds.empty() || kinds.contains(kind);
  }
  /// For a cohort in its `place`.
  [[nodiscard]] bool includes(const Census::Cohort& cohort) const {
    return has_kind(cohort.kind) && (!tag || cohort.tags.contains(*tag));
  }
  auto operator<=>(const Quarry&) const = default;
};

/// What the parties with one quarry share.
struct HuntingGround {
  Quarry quarry{};
  std::int64_t parties = 0;
  PointIndex unclaimed{};
  std::list<Hunter*> idle{};  ///< the longest idle first
};

/// A straight walk, and the stay at its end.
struct Leg {
  Pose from{};
  Pose to{};
  Time start{};
  Time arrival{};

  static Leg staying_at(const Pose& pose) { return {.from = pose, .to = pose}; }

  /// It is `from` at the start even of a walk that takes no time, so that a hunter is in one place
  /// for a whole instant.
  [[nodiscard]] Pose at(Time now) const {
    if (now <= start || now >= arrival) {
      return now <= start ? from : to;
    }
    const double share = to_seconds(now - start) / to_seconds(arrival - start);
    const auto between = [share](double a, double b) { return a + (b - a) * share; };
    return {.x = between(from.x, to.x), .z = between(from.z, to.z), .y = between(from.y, to.y)};
  }
};

struct Hunter {
  Party* party = nullptr;
  std::string name{};
  std::uint64_t serial = 0;  ///< orders those who wake in one instant
  Random random{};
  Leg leg{};
  std::optional<Pose> reported{};  ///< in its last `move_player`
  std::optional<EntityId> target{};
  Time done{};  ///< when it defeats its target, or else looks for one
  Time wake{};
  std::optional<std::list<Hunter*>::iterator> idle_entry{};
};

struct Party {
  explicit Party(Time measured_from) : players{measured_from}, idle{measured_from} {}

  Hunt hunt;
  HuntingGround* ground = nullptr;  ///< while it has hunters
  /// Between reports on the way. Without one, only the place of each defeat is reported.
  std::optional<Duration> stride;
  std::deque<Hunter> hunters;
  TimeAverage players;
  TimeAverage idle;
  std::int64_t defeated = 0;
};

}  // namespace populace
