#include "src/http/event_streams.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/split.hpp>
#include <charconv>
#include <condition_variable>
#include <deque>
#include <fmt/core.h>
#include <iterator>
#include <populace/json.hpp>
#include <utility>
#include <variant>

#include "messages/json/fields.hpp"
#include "messages/overloaded.hpp"
#include "messages/text.hpp"
#include "src/http/event_filter.hpp"

namespace populace {

/// Where a new reader starts, so that it can resume even before its first event.
struct OpeningId {
  std::uint64_t seq = 0;
};
using StreamItem = std::variant<Event, EventsMissed, OpeningId>;

namespace {

Expected<std::uint64_t> read_seq(std::string_view name, std::string_view text) {
  std::uint64_t seq = 0;
  const auto [rest, error] = std::from_chars(text.begin(), text.end(), seq);
  if (error != std::errc{} || rest != text.end()) {
    return failure(ErrorCode::invalid_argument,
                   fmt::format("{}: must be the seq of an event, but is {}", name, quote(text)));
  }
  return seq;
}

Expected<void> add_event_names(const std::string& list, std::vector<std::string>& wanted) {
  std::vector<std::string> names;
  for (auto& name : boost::split(names, list, [](char c) { return c == ','; })) {
    if (std::ranges::find(tags_of<Event>, name) == tags_of<Event>.end()) {
      return failure(ErrorCode::invalid_argument,
                     fmt::format("events: {} is not a known event{}", quote(name),
                                 did_you_mean(name, tags_of<Event>)));
    }
    wanted.push_back(std::move(name));
  }
  return {};
}

struct StreamQuery {
  Subscribe subscription{.batched = true};
  EventFilter filter{};
};

Expected<StreamQuery> read_query(const HttpRequest& request) {
  StreamQuery query;
  auto& subscription = query.subscription;
  const auto resume = [&](std::uint64_t seq) { subscription.after = seq; };
  Expected<void> read;
  for (const auto& [name, value] : request.query) {
    if (name == "after") {
      read = read_seq(name, value).map(resume);
    } else if (name == "events") {
      auto& wanted = subscription.events;
      read = add_event_names(value, wanted ? *wanted : wanted.emplace());
    } else if (name == "spawner") {
      query.filter.add_spawner(parse_spawner_ref(value));
    } else if (name == "zone") {
      query.filter.add_zone(value);
    } else {
      constexpr std::array<std::string_view, 4> known{"after", "events", "spawner", "zone"};
      read = failure(ErrorCode::invalid_argument,
                     quote(name) + " is not a known parameter" + did_you_mean(name, known));
    }
    if (!read) {
      return tl::unexpected{read.error()};
    }
  }
  // It wins over `after`: a browser that reconnects sends it with the old URL.
  if (request.last_event_id && !request.last_event_id->empty()) {
    read = read_seq("Last-Event-ID", *request.last_event_id).map(resume);
  }
  return read.map([&] { return query; });
}

void append_item(std::string& text, const StreamItem& item) {
  const auto out = std::back_inserter(text);
  std::visit(
      Overloaded{
          [&](const Event& event) {
            const auto seq = std::visit([](const EventHeader& one) { return one.seq; }, event);
            fmt::format_to(out, "id: {}\ndata: ", seq);
            append_json_line(text, event);
          },
          [&](const EventsMissed& missed) {
            fmt::format_to(out, R"(data: {{"event":"events_missed","next":{}}})", missed.next);
          },
          [&](OpeningId opening) { fmt::format_to(out, "id: {}", opening.seq); },
      },
      item);
  text += "\n\n";
}

}  // namespace

class EventStreams::Reader {
 public:
  Reader(Gateway& gateway, const Subscribe& subscription, EventFilter filter, std::size_t capacity)
      : filter_{std::move(filter)},
        capacity_{capacity},
        has_position_{subscription.after.has_value()},
        port_{gateway.open([this](FromService message) { receive(std::move(message)); })} {
    port_->send(subscription);
    if (!subscription.after) {
      ask_for_position();
    }
  }

  /// Events become text here, on the reader's own thread.
  std::optional<std::string> next() {
    std::unique_lock lock{mutex_};
    news_.wait_for(lock, std::chrono::seconds{1}, [this] { return !queue_.empty() || ending_; });
    if (std::exchange(must_ask_again_, false)) {
      ask_for_position();
    }
    if (queue_.empty()) {
      return ending_ ? std::exchange(last_words_, {}) : keep_alive();
    }
    const auto end = queue_.begin() + std::min<std::ptrdiff_t>(std::ssize(queue_), 256);
    const std::vector<StreamItem> items{std::move_iterator{queue_.begin()},
                                        std::move_iterator{end}};
    queue_.erase(queue_.begin(), end);
    lock.unlock();

    std::string text;
    for (const auto& item : items) {
      append_item(text, item);
    }
    return text;
  }

  void end() {
    const std::scoped_lock lock{mutex_};
    ending_ = true;
    news_.notify_one();
  }

  std::size_t queued() {
    const std::scoped_lock lock{mutex_};
    return queue_.size();
  }

 private:
  /// It follows the subscription, so the reader gets every event after the answer's `last_event`.
  void ask_for_position() { port_->send(Call{.command = GetStatus{}}); }

  void take_position(const Reply& reply) {
    const auto* status = std::get_if<Status>(&reply.outcome);
    must_ask_again_ = status == nullptr;
    if (status != nullptr && !std::exchange(has_position_, true)) {
      queue_.emplace_back(OpeningId{.seq = status->last_event});
    }
  }

  void receive(FromService message) {
    auto* batch = std::get_if<EventBatch>(&message);
    if (batch != nullptr) {
      std::erase_if(batch->events, [this](const Event& event) { return !filter_.passes(event); });
      if (batch->events.empty()) {
        return;
      }
    }
    const std::scoped_lock lock{mutex_};
    if (ending_) {
      return;
    }
    if (std::holds_alternative<ServiceEnded>(message)) {
      ending_ = true;
    } else if (const auto* reply = std::get_if<Reply>(&message)) {
      take_position(*reply);
    } else if (queue_.size() >= capacity_) {
      ending_ = true;
      last_words_ = "data: {\"event\":\"reader_too_slow\"}\n\n";
    } else if (const auto* missed = std::get_if<EventsMissed>(&message)) {
      queue_.emplace_back(*missed);
    } else if (batch != nullptr) {
      has_position_ = true;
      std::ranges::move(batch->events, std::back_inserter(queue_));
    }
    news_.notify_one();
  }

  /// Proxies close a connection that stays silent.
  std::optional<std::string> keep_alive() { return ++quiet_seconds_ % 15 == 0 ? ":\n\n" : ""; }

  EventFilter filter_;
  std::size_t capacity_;
  std::mutex mutex_;
  std::condition_variable news_;
  bool has_position_;  ///< the client knows an id to resume from
  bool must_ask_again_ = false;
  std::deque<StreamItem> queue_;
  bool ending_ = false;
  std::optional<std::string> last_words_;
  unsigned quiet_seconds_ = 0;
  std::unique_ptr<ServicePort> port_;
};

HttpResponse EventStreams::open(const HttpRequest& request) {
  auto query = read_query(request);
  if (!query) {
    return error_response(query.error());
  }
  const std::scoped_lock lock{mutex_};
  if (closed_) {
    return error_response(503, "unavailable", "the service is stopping");
  }
  if (live_readers().size() >= limits_.readers) {
    return error_response(
        503, "unavailable",
        fmt::format("{} event streams are open, a quarter of --max-connections", limits_.readers));
  }
  auto reader = std::make_shared<Reader>(*gateway_, query->subscription, std::move(query->filter),
                                         limits_.queued_events);
  readers_.push_back(reader);
  return {.content_type = "text/event-stream", .stream = [reader] { return reader->next(); }};
}

void EventStreams::close() {
  const std::scoped_lock lock{mutex_};
  closed_ = true;
  for (const auto& reader : live_readers()) {
    reader->end();
  }
}

StreamLoad EventStreams::load() {
  const std::scoped_lock lock{mutex_};
  StreamLoad load;
  for (const auto& reader : live_readers()) {
    ++load.readers;
    load.queued_events += reader->queued();
  }
  return load;
}

std::vector<std::shared_ptr<EventStreams::Reader>> EventStreams::live_readers() {
  std::vector<std::shared_ptr<Reader>> live;
  std::erase_if(readers_, [&](const auto& known) {
    auto reader = known.lock();
    if (reader) {
      live.push_back(reader);
    }
    return !reader;
  });
  return live;
}

}  // namespace populace
