#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

#include "src/http/blocking_caller.hpp"
#include "src/http/event_reader.hpp"
#include "src/http/exchange.hpp"

namespace populace {

struct StreamLoad {
  std::size_t readers = 0;
  std::size_t queued_events = 0;  ///< each once, however many readers it waits for
};

/// GET /v1/events: gives each reader its place in the shared log.
class EventStreams {
 public:
  /// Every event must reach `log` through the port of `service`, in order with its answers.
  EventStreams(Gateway& gateway, BlockingCaller& service, SharedEventLog& log,
               std::size_t most_readers)
      : gateway_{&gateway}, service_{&service}, log_{&log}, most_readers_{most_readers} {}

  HttpResponse open(const HttpRequest& request);
  /// Ends every stream, after what the log has.
  void close();
  [[nodiscard]] StreamLoad load();

 private:
  Expected<std::shared_ptr<EventReader>> admit(EventFilter filter);
  Expected<void> start(EventReader& reader, std::optional<std::uint64_t> after);
  Expected<LoggedBatch> kept_events_after(std::uint64_t seq);
  std::size_t count_readers();

  Gateway* gateway_;
  BlockingCaller* service_;
  SharedEventLog* log_;
  std::size_t most_readers_;
  std::stop_source stop_;
  std::mutex one_replay_;  ///< each is a copy of the kept events, which the next may then share
  std::mutex mutex_;
  std::vector<std::weak_ptr<EventReader>> readers_;  ///< each belongs to its response
};

}  // namespace populace
