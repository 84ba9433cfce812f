#pragma once

// The rows of the journal partition, which are written along with every other commit.

#include <boost/describe/class.hpp>
#include <cstdint>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <string>
#include <tuple>
#include <vector>

#include "messages/command_type.hpp"

namespace populace {

struct JournalRow {
  Time time{};  ///< of the last commit
  std::uint64_t last_event = 0;

  static auto key() { return std::tuple{}; }
};
BOOST_DESCRIBE_STRUCT(JournalRow, (), (time, last_event))

/// Some of the refusals of one commit, or of its other events.
struct EventsRow {
  std::uint64_t last = 0;
  std::vector<Event> events{};

  [[nodiscard]] auto key() const { return std::tie(last); }
};
BOOST_DESCRIBE_STRUCT(EventsRow, (), (last, events))

/// The first answer to a command that carried a `request_id`.
struct RequestRow {
  std::uint64_t number = 0;  ///< rises, so that the oldest can be dropped
  std::string request_id{};
  Outcome outcome{};
  CommandType command{};

  [[nodiscard]] auto key() const { return std::tie(number); }
};
BOOST_DESCRIBE_STRUCT(RequestRow, (), (number, request_id, outcome, command))

}  // namespace populace
