#pragma once

#include <chrono>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "src/http/gateway.hpp"

namespace populace {

/// Lets any number of threads send commands through one port and wait for their outcomes.
class BlockingCaller {
 public:
  static constexpr std::chrono::seconds usual_patience{30};

  /// `others` gets all but replies and `ServiceEnded`, at which it closes.
  explicit BlockingCaller(Gateway& gateway, ServicePort::Receiver others = {});

  Outcome call(Command command, std::string request_id = {},
               std::chrono::seconds patience = usual_patience);
  /// Sends all before it waits for any, so that they can share a commit. It fills in their ids.
  std::vector<Outcome> call_all(std::vector<Call> calls,
                                std::chrono::seconds patience = usual_patience);
  Expected<Status> status(std::chrono::seconds patience = usual_patience);

  /// Answers every call, open or to come, with `unavailable`.
  void close();

  [[nodiscard]] ServicePort& port() const { return *port_; }

 private:
  std::future<Outcome> send(Call& call);
  void answer(CallId id, Outcome outcome);

  std::mutex mutex_;
  CallId last_{};
  std::map<CallId, std::promise<Outcome>> open_;
  bool closed_ = false;
  std::unique_ptr<ServicePort> port_;
};

}  // namespace populace
