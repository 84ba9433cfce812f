#include "src/simulate/start_time.hpp"

#include <cctz/time_zone.h>

#include "messages/text.hpp"

namespace populace {

Expected<Time> parse_start_time(const std::string& text) {
  using namespace std::chrono_literals;
  if (text == "now") {
    return std::chrono::floor<std::chrono::seconds>(now());
  }
  // First in seconds, since milliseconds overflow for some of the years that cctz reads.
  const auto read = [&](auto& time) {
    return cctz::parse("%Y-%m-%dT%H:%M:%E*S%Ez", text, cctz::utc_time_zone(), &time);
  };
  std::chrono::sys_seconds seconds;
  if (!read(seconds)) {
    return failure(
        ErrorCode::invalid_argument,
        "must be now, or a real date and time such as 2027-10-17T12:00:00Z, but is " + quote(text));
  }
  Time start;
  if (seconds < std::chrono::sys_seconds{} || seconds >= std::chrono::sys_days{9000y / 1 / 1} ||
      !read(start)) {
    return failure(ErrorCode::invalid_argument,
                   "must lie in the years 1970 to 8999, but is " + quote(text));
  }
  return start;
}

void count_from(Time start, Event& event) {
  std::visit([&](EventHeader& header) { header.t -= start.time_since_epoch(); }, event);
}

void count_from(Time start, Outcome& outcome) {
  if (auto* history = std::get_if<EventBatch>(&outcome)) {
    for (auto& event : history->events) {
      count_from(start, event);
    }
  }
  if (auto* found = std::get_if<std::optional<JobRecord>>(&outcome); found != nullptr && *found) {
    auto& job = **found;
    job.enqueued_at -= start.time_since_epoch();
    for (auto* time : {&job.started_at, &job.finished_at}) {
      if (*time) {
        **time -= start.time_since_epoch();
      }
    }
  }
}

}  // namespace populace
