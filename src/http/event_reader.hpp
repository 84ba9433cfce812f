#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "src/http/event_filter.hpp"
#include "src/http/shared_event_log.hpp"

namespace populace {

/// Turns the shared log into one client's server-sent events, on that client's thread.
class EventReader {
 public:
  /// The log keeps all that it has, and all that comes, until `start`.
  EventReader(SharedEventLog& log, EventFilter filter) : cursor_{log}, filter_{std::move(filter)} {}

  [[nodiscard]] SharedEventLog::Cursor& cursor() { return cursor_; }

  /// Goes on from `after`, or else from `last_event`, up to which the log has been given all.
  void start(std::optional<std::uint64_t> after, std::uint64_t last_event);

  /// As `HttpResponse::stream`.
  std::optional<std::string> next();

 private:
  void read(const LoggedBatch& batch);
  /// Tells the client if the stream does not go on where it left off.
  void go_on_at(std::uint64_t seq);

  SharedEventLog::Cursor cursor_;
  std::size_t offset_ = 0;      ///< in the batch at the cursor
  std::uint64_t last_seq_ = 0;  ///< up to which the client has all, or was told that it has not
  EventFilter filter_;
  std::string text_;  ///< of the next chunk
  unsigned quiet_seconds_ = 0;
  bool told_too_slow_ = false;
};

}  // namespace populace
