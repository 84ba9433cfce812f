#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

#include "src/http/connection.hpp"

namespace populace {

/// Gives each connection a thread, up to a limit, and answers 503 beyond it. With a fixed pool,
/// requests would queue behind event streams and long polls.
class Acceptor {
 public:
  using Handler = std::function<void(HttpConnection&)>;

  Acceptor(int listener, std::size_t max_connections, Handler handle);
  Acceptor(const Acceptor&) = delete;
  Acceptor& operator=(const Acceptor&) = delete;
  ~Acceptor();

  /// Reads no more requests, gives those in progress 2 s, and then shuts their sockets down.
  void stop();

 private:
  struct Worker {
    int socket = -1;  ///< -1 once closed
    std::jthread thread{};
  };

  void accept_loop(int listener);
  void start_worker(int socket);
  void run_worker(Worker& worker);

  std::size_t max_connections_;
  Handler handle_;
  int stop_signal_;
  std::mutex mutex_;
  std::condition_variable worker_ended_;
  std::size_t open_ = 0;
  std::list<Worker> workers_;
  std::jthread accept_thread_;
};

}  // namespace populace
