#pragma once

#include <map>
#include <optional>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "tests/faults/findings.hpp"

namespace populace::test {

/// Follows the flags by their events, and checks those against the commands and the schedule.
class FlagChecker {
 public:
  FlagChecker(const FaultContext& context, Findings& findings)
      : context_{&context}, findings_{&findings} {}

  void asked(const SetFlag& command);
  void answered(const SetFlag& command);
  void heard(const FlagChanged& change);
  void check_settled() const;

  /// The world's flags, or a player's.
  [[nodiscard]] std::set<std::string> announced(const std::optional<std::string>& player) const;
  [[nodiscard]] bool is_set(const std::string& world_flag) const;
  [[nodiscard]] bool changed_since(const std::string& world_flag, Time time) const;

 private:
  using Key = std::tuple<std::string, std::optional<std::string>, InstanceId>;
  struct Period {
    Time from{};
    Time until = Time::max();
  };
  struct Flag {
    bool set = false;
    Time changed_at{};
    bool commanded = false;
    std::vector<Period> may_clear{};
    std::optional<Time> clear_by{};
  };

  const FaultContext* context_;
  Findings* findings_;
  std::map<Key, Flag> flags_;
};

}  // namespace populace::test
