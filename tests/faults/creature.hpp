#pragma once

#include <fmt/format.h>
#include <map>
#include <optional>
#include <populace/world_protocol.hpp>
#include <string>
#include <tuple>

namespace populace::test {

/// All that became of one ticket.
struct Creature {
  SpawnOrder order{};
  Time ordered_at{};     ///< when the order was first seen
  Time ordered_after{};  ///< it was not made before this, however long a fault held it back
  Epoch epoch{};         ///< in which it was last ordered
  int game_start = -1;   ///< the start of the game that got the order
  EntityId entity{};
  bool alive = false;
  bool recalled = false;
  bool given_away = false;  ///< by an order
  bool released = false;    ///< by an event
  bool announced = false;
  bool despawn_asked = false;
  std::optional<Time> born{};  ///< its fresh spawn, which may have had an earlier ticket
  std::optional<Time> expired_at{};
  std::optional<Time> killed_at{};
  bool defeated = false;
  double killed_at_hour = 0;              ///< the least that the game clock read then
  std::optional<Time> acknowledged_at{};  ///< its removal

  [[nodiscard]] bool owned() const { return alive && !given_away && !released; }
  /// populace knows of it, and has not asked for it to leave.
  [[nodiscard]] bool stays() const { return owned() && announced && !recalled; }
  [[nodiscard]] bool pending_in(Epoch current) const { return game_start < 0 && epoch == current; }
};

using SlotKey = std::tuple<PartitionId, LifeId, SlotIndex>;

inline SlotKey slot_of(const Ticket& ticket) {
  return {ticket.partition, ticket.life, ticket.slot};
}

/// The creature that each slot ordered last.
using NewestCreatures = std::map<SlotKey, Creature*>;

inline std::string who(const Creature& creature) {
  const auto& ticket = creature.order.ticket;
  return fmt::format("{} (life {}, slot {}, generation {}, entity {})", creature.order.name,
                     number(ticket.life), number(ticket.slot), number(ticket.generation),
                     number(creature.entity));
}

}  // namespace populace::test

template <>
struct fmt::formatter<populace::test::Creature> : formatter<std::string> {
  auto format(const populace::test::Creature& creature, format_context& context) const {
    return formatter<std::string>::format(who(creature), context);
  }
};
