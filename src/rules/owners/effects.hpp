#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <populace/world_protocol.hpp>
#include <string>
#include <variant>
#include <vector>

#include "messages/block_cache.hpp"
#include "messages/command_type.hpp"
#include "src/rules/owners/plan.hpp"

namespace populace {

enum class Ownership : std::uint8_t {
  owned,
  gone,   ///< no longer owned, and nothing more need be done about it
  stray,  ///< no slot holds its ticket, so it must be despawned
};

/// Tells the registry's entity index whether an entity is owned.
struct IndexUpdate {
  Ticket ticket{};
  EntityId entity{};
  SpawnerId owner{};
  Ownership ownership = Ownership::owned;

  bool operator==(const IndexUpdate&) const = default;
};
BOOST_DESCRIBE_STRUCT(IndexUpdate, (), (ticket, entity, owner, ownership))

/// An owner sets or clears a flag: its instance's own, or else the world's.
struct FlagWrite {
  std::string flag{};
  bool value = true;

  bool operator==(const FlagWrite&) const = default;
};
BOOST_DESCRIBE_STRUCT(FlagWrite, (), (flag, value))

/// A set has cleared, or has finished being cancelled.
struct SetEnded {
  LifeId life{};

  bool operator==(const SetEnded&) const = default;
};
BOOST_DESCRIBE_STRUCT(SetEnded, (), (life))

/// A boss's entity is gone.
struct BossFell {
  LifeId life{};
  bool defeated = true;
  std::int64_t day = 0;  ///< the game day, from which the countdown runs however late this arrives

  bool operator==(const BossFell&) const = default;
};
BOOST_DESCRIBE_STRUCT(BossFell, (), (life, defeated, day))

/// A garrison's group has lost its last unit for good, or has been reset since.
struct GroupSpent {
  LifeId life{};
  bool spent = true;

  bool operator==(const GroupSpent&) const = default;
};
BOOST_DESCRIBE_STRUCT(GroupSpent, (), (life, spent))

/// An encounter wants the set of one of its waves to run, or to be despawned. Repeats do no harm.
struct WaveRequest {
  WaveId id{};
  std::int64_t wave = 1;
  bool runs = true;

  bool operator==(const WaveRequest&) const = default;
};
BOOST_DESCRIBE_STRUCT(WaveRequest, (), (id, wave, runs))

struct FirstAnswer {
  std::string request_id{};
  Outcome outcome{};
  CommandType command{};

  bool operator==(const FirstAnswer&) const = default;
};
BOOST_DESCRIBE_STRUCT(FirstAnswer, (), (request_id, outcome, command))

/// In a cluster, a zone's events and answers for the journal, which only the home node writes.
struct JournalEntries {
  std::vector<Event> events{};
  std::vector<FirstAnswer> answers{};

  bool operator==(const JournalEntries&) const = default;
};
BOOST_DESCRIBE_STRUCT(JournalEntries, (), (events, answers))

/// News from a zone that changes the home partition.
using Dispatch =
    std::variant<FlagWrite, SetEnded, BossFell, GroupSpent, JournalEntries, WaveRequest>;

/// What an owner sends out, once its rows are committed.
struct Effects {
  std::vector<Order> orders{};
  std::vector<Event> events{};
  std::vector<IndexUpdate> index_updates{};
  std::vector<Dispatch> dispatches{};

  // An owner has them for the length of a step.
  static void* operator new(std::size_t /*bytes*/) { return BlockCache<Effects>::allocate(); }
  static void operator delete(void* block) { BlockCache<Effects>::deallocate(block); }
};

}  // namespace populace
