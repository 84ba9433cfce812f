#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <vector>

#include "src/http/exchange.hpp"
#include "src/http/gateway.hpp"

namespace populace {

struct StreamLimits {
  std::size_t readers = 0;
  std::size_t queued_events = 0;  ///< for each reader, who is told and let go beyond it
};

struct StreamLoad {
  std::size_t readers = 0;
  std::size_t queued_events = 0;
};

/// GET /v1/events: a subscription and a bounded queue for each reader.
class EventStreams {
 public:
  EventStreams(Gateway& gateway, StreamLimits limits) : gateway_{&gateway}, limits_{limits} {}

  HttpResponse open(const HttpRequest& request);
  /// Ends every stream, after what is queued.
  void close();
  [[nodiscard]] StreamLoad load();

 private:
  class Reader;

  std::vector<std::shared_ptr<Reader>> live_readers();

  Gateway* gateway_;
  StreamLimits limits_;
  std::mutex mutex_;
  bool closed_ = false;
  std::vector<std::weak_ptr<Reader>> readers_;  ///< each belongs to its response
};

}  // namespace populace
