#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "src/http/gateway.hpp"
#include "src/http/world_json.hpp"

namespace populace {

/// The service's end of one game that is connected over HTTP. It queues messages until a poll.
class RemoteWorld {
 public:
  using Clock = std::chrono::steady_clock;

  /// Orders beyond `capacity` are dropped: the contract has them sent again.
  RemoteWorld(Gateway& gateway, std::size_t capacity, ByteBudget& attach_budget);

  void send(ToService message) { port_->send(std::move(message)); }
  /// Sends the attach once its last part has come. A part counts as a poll, since a world cannot
  /// poll while it posts them.
  Expected<void> attach(AttachPart part);
  /// Forgets an attach that has had no part since `time`.
  void expire_attach(Clock::time_point time);

  /// Waits for messages. A later poll, or `close`, ends the wait, so a world holds one thread at
  /// most.
  std::vector<WorldMessage> poll(Duration wait);
  void close();

  [[nodiscard]] bool has_polled_since(Clock::time_point time) const;
  [[nodiscard]] bool is_detached() const;
  [[nodiscard]] std::size_t queued() const;

 private:
  void receive(FromService message);

  std::size_t capacity_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<WorldMessage> queue_;
  AttachParts attach_parts_;
  std::optional<Detached> detached_;
  std::uint64_t last_poll_ = 0;
  Clock::time_point polled_until_ = Clock::now();
  bool closed_ = false;
  std::unique_ptr<ServicePort> port_;
};

}  // namespace populace
