#include "src/http/event_streams.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <iterator>
#include <utility>

#include "src/http/event_query.hpp"

namespace populace {

HttpResponse EventStreams::open(const HttpRequest& request) {
  auto query = read_event_query(request);
  if (!query) {
    return error_response(query.error());
  }
  const auto reader = admit(std::move(query->filter));
  const auto started = reader.and_then([&](const auto& one) { return start(*one, query->after); });
  if (!started) {
    return error_response(started.error());
  }
  return {.content_type = "text/event-stream", .stream = [one = *reader] { return one->next(); }};
}

void EventStreams::close() {
  stop_.request_stop();
  log_->close();
}

StreamLoad EventStreams::load() {
  const std::scoped_lock lock{mutex_};
  return {.readers = count_readers(), .queued_events = log_->size()};
}

Expected<std::shared_ptr<EventReader>> EventStreams::admit(EventFilter filter) {
  const std::scoped_lock lock{mutex_};
  if (stop_.stop_requested()) {
    return failure(ErrorCode::unavailable, "the service is stopping");
  }
  if (count_readers() >= most_readers_) {
    return failure(
        ErrorCode::unavailable,
        fmt::format("{} event streams are open, a quarter of --max-connections", most_readers_));
  }
  auto reader = std::make_shared<EventReader>(*log_, std::move(filter));
  readers_.push_back(reader);
  return reader;
}

Expected<void> EventStreams::start(EventReader& reader, std::optional<std::uint64_t> after) {
  std::unique_lock replaying{one_replay_, std::defer_lock};
  Expected<LoggedBatch> replayed;
  if (after) {
    replaying.lock();
    if (!reader.cursor().rewind_for(*after)) {
      replayed = kept_events_after(*after);
    }
  }
  // By its answer the log has had every event up to `last_event`, and so goes on from the replay.
  return replayed.and_then([this](const auto& /*events*/) { return service_->status(); })
      .map([&](const Status& status) {
        reader.cursor().extend_back(*std::move(replayed));
        reader.start(after, status.last_event);
      });
}

Expected<LoggedBatch> EventStreams::kept_events_after(std::uint64_t seq) {
  LoggedBatch kept{.first_seq = seq + 1};
  const auto collect = [&](FromService message) {
    if (const auto* missed = std::get_if<EventsMissed>(&message)) {
      kept = {.first_seq = missed->next};
    } else if (auto* batch = std::get_if<EventBatch>(&message); batch && kept.events.empty()) {
      kept.events = std::move(batch->events);
    } else if (batch != nullptr) {
      std::ranges::move(batch->events, std::back_inserter(kept.events));
    }
  };
  Expected<Status> status;
  {
    BlockingCaller subscriber{*gateway_, collect};
    const std::stop_callback on_close{stop_.get_token(), [&] { subscriber.close(); }};
    subscriber.port().send(Subscribe{.batched = true, .after = seq});
    status = subscriber.status();  // its answer follows the kept events
  }
  return status.map([&](const Status& answer) {
    kept.end_seq = answer.last_event + 1;
    return std::move(kept);
  });
}

std::size_t EventStreams::count_readers() {
  std::erase_if(readers_, [](const auto& reader) { return reader.expired(); });
  return readers_.size();
}

}  // namespace populace
