#pragma once

#include <optional>
#include <populace/options.hpp>

#include "src/advice/warning_list.hpp"
#include "src/rules/calendar.hpp"

namespace populace {

/// Whether some time or some flag closes it.
bool can_close(const When& when, const Calendar& calendar);

/// Warns of the conditions of a spawner, garrison or encounter that can never be met.
class ConditionAdvisor {
 public:
  explicit ConditionAdvisor(const ClockOptions& clock);

  /// `path` leads to the definition that has `when` and `respawn`.
  void review(const When& when, const std::optional<Respawn>& respawn, const FieldPath& path,
              WarningList& warnings) const;
  void review(const SpawnerDefinition& spawner, const FieldPath& path, WarningList& warnings) const;

 private:
  Calendar calendar_;
  bool paused_;
};

}  // namespace populace
