#include "src/simulate/event_log.hpp"

#include <cerrno>
#include <fmt/core.h>
#include <ostream>
#include <populace/json.hpp>
#include <system_error>

#include "messages/json/commands.hpp"
#include "messages/json/writer.hpp"

namespace populace {

void EventLog::write(const Event& event) {
  append_json_line(buffer_, event);
  end_line();
}

void EventLog::write_reply(Time time, std::string_view tag, const Outcome& outcome) {
  JsonWriter json{buffer_};
  json.open('{');
  json.field("t");
  json.time(time);
  json.field("event");
  json.string("reply");
  json.field("do");
  json.string(tag);
  json.field(std::holds_alternative<Error>(outcome) ? "error" : "result");
  write_outcome(json, outcome);
  json.close('}');
  end_line();
}

void EventLog::flush() {
  if (!error_ && !(out_ << buffer_ << std::flush)) {
    error_ = Error{.code = ErrorCode::unavailable,
                   .message = fmt::format("{}: cannot be written: {}", name_,
                                          std::generic_category().message(errno))};
  }
  buffer_.clear();
}

void EventLog::end_line() {
  constexpr std::size_t block_bytes = std::size_t{64} << 10U;
  buffer_ += '\n';
  if (buffer_.size() >= block_bytes) {
    flush();
  }
}

}  // namespace populace
