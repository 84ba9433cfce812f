#include "actors/registry/held_commands.hpp"

namespace populace {
namespace {

constexpr Duration longest_hold = std::chrono::seconds{15};

}  // namespace

void HeldCommands::run_or_hold(IncomingCommand incoming) {
  if (must_wait(incoming.command)) {
    held_.push_back({.incoming = std::move(incoming), .since = self_.now()});
  } else {
    run_(std::move(incoming));
  }
}

void HeldCommands::run_those_naming(const std::set<EntityId>& entities) {
  for (auto& held : std::exchange(held_, {})) {
    const auto entity = unticketed_entity_in(held.incoming.command);
    if (entity && entities.contains(*entity)) {
      run_(std::move(held.incoming));
    } else {
      held_.push_back(std::move(held));
    }
  }
}

std::optional<Time> HeldCommands::review() {
  if (!router_->zones().in_cluster()) {
    return std::nullopt;
  }
  const auto now = self_.now();
  if (const auto current = unknown(); std::exchange(at_last_review_, current) != current) {
    for (auto& held : std::exchange(held_, {})) {
      if (must_wait(held.incoming.command)) {
        held_.push_back(std::move(held));
        continue;
      }
      if (auto* removal = std::get_if<RemoveEntity>(&held.incoming.command)) {
        removal->seconds_ago += to_seconds(now - held.since);
      }
      run_(std::move(held.incoming));
    }
  }
  for (; !held_.empty() && held_.front().since + longest_hold <= now; held_.pop_front()) {
    if (auto& caller = held_.front().incoming.caller) {
      tell_caller(self_, *caller, held_too_long());
    }
  }
  return held_.empty() ? std::nullopt : std::optional{held_.front().since + longest_hold};
}

HeldCommands::Unknown HeldCommands::unknown() const {
  if (launcher_->any_unread()) {
    return Unknown::request_ids;
  }
  return launcher_->any_without_node() || router_->worlds().any_attaching() ? Unknown::entities
                                                                            : Unknown::nothing;
}

bool HeldCommands::must_wait(const Command& command) const {
  switch (router_->zones().in_cluster() ? unknown() : Unknown::nothing) {
    case Unknown::request_ids:
      return !std::holds_alternative<GetStatus>(command);
    case Unknown::entities: {
      const auto entity = unticketed_entity_in(command);
      return entity && router_->index().tickets_of(*entity).empty();
    }
    case Unknown::nothing:
      break;
  }
  return false;
}

}  // namespace populace
