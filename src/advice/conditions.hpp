#pragma once

#include <optional>
#include <populace/options.hpp>

#include "src/advice/warning_list.hpp"
#include "src/rules/calendar.hpp"

namespace populace {

/// Warns of a spawner's or a garrison's conditions that can never be met.
class ConditionAdvisor {
 public:
  explicit ConditionAdvisor(const ClockOptions& clock);

  /// `path` leads to the definition that has `when` and `respawn`.
  void review(const When& when, const std::optional<Respawn>& respawn, const FieldPath& path,
              WarningList& warnings) const;

 private:
  Calendar calendar_;
  bool paused_;
};

}  // namespace populace
