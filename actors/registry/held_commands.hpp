#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "actors/registry/zone_launcher.hpp"
#include "actors/router/router.hpp"

namespace populace {

struct IncomingCommand {
  Command command{};
  std::optional<Caller> caller{};
  std::string request_id{};
};

/// In a cluster, holds back the commands whose answer could be wrong while zones have no node.
class HeldCommands {
 public:
  using Run = std::function<void(IncomingCommand)>;

  HeldCommands(Self self, const Router& router, const ZoneLauncher& launcher, Run run)
      : self_{std::move(self)}, router_{&router}, launcher_{&launcher}, run_{std::move(run)} {}

  void run_or_hold(IncomingCommand incoming);
  /// Runs those that name an entity id which the notices give out, so that they miss the new
  /// entity.
  void run_before(const auto& notices) {
    if (!held_.empty()) {
      run_those_naming(confirmed_in(notices));
    }
  }
  /// Runs those that need wait no longer, and refuses those that have waited too long. Answers when
  /// that is next due.
  std::optional<Time> review();

 private:
  struct Held {
    IncomingCommand incoming{};
    Time since{};
  };

  /// What the registry cannot know yet.
  enum class Unknown : std::uint8_t {
    request_ids,  ///< a zone may have answered one that is not in the journal yet
    entities,     ///< one that is not in the index may be owned all the same
    nothing,
  };

  void run_those_naming(const std::set<EntityId>& entities);
  [[nodiscard]] Unknown unknown() const;
  [[nodiscard]] bool must_wait(const Command& command) const;

  Self self_;
  const Router* router_;
  const ZoneLauncher* launcher_;
  Run run_;
  std::deque<Held> held_;
  Unknown at_last_review_ = Unknown::request_ids;
};

}  // namespace populace
