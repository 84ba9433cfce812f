#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

#include "src/http/connection.hpp"

namespace populace {

/// Gives each connection a thread, up to a limit, and answers 503 beyond it. cpp-httplib's pool
/// would leave them waiting, without bound, behind eight event streams.
class Acceptor {
 public:
  using Conversation = std::function<void(HttpConnection&)>;

  Acceptor(int listener, std::size_t max_connections, Conversation converse);
  Acceptor(const Acceptor&) = delete;
  Acceptor& operator=(const Acceptor&) = delete;
  ~Acceptor();

  /// Reads no more requests, gives those under way a moment to be answered, and cuts off the rest.
  void stop();

 private:
  struct Visitor {
    int socket = -1;  ///< -1 once closed
    std::jthread thread{};
  };

  void accept_all(int listener);
  void admit(int socket);
  void attend(Visitor& visitor);

  std::size_t max_connections_;
  Conversation converse_;
  int stop_signal_;
  std::mutex mutex_;
  std::condition_variable left_;
  std::size_t open_ = 0;
  std::list<Visitor> visitors_;
  std::jthread accepting_;
};

}  // namespace populace
