#pragma once

#include <iosfwd>
#include <optional>
#include <populace/commands.hpp>
#include <populace/error.hpp>
#include <populace/events.hpp>
#include <string>
#include <string_view>

namespace populace {

/// Writes events and replies as JSON Lines.
class EventLog {
 public:
  /// `name` is what an error calls the stream.
  EventLog(std::ostream& out, std::string name) : out_{out}, name_{std::move(name)} {}

  void write(const Event& event);
  void write_reply(Time time, std::string_view tag, const Outcome& outcome);
  void flush();

  /// The first failure to write, if any.
  [[nodiscard]] const std::optional<Error>& error() const { return error_; }

 private:
  void end_line();

  std::ostream& out_;
  std::string name_;
  std::string buffer_;
  std::optional<Error> error_;
};

}  // namespace populace
