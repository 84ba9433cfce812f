#include "src/http/acceptor.hpp"

#include <array>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>
#include <utility>

#include "src/http/wire_format.hpp"

namespace populace {
namespace {

void refuse_connection(int socket) {
  const auto response =
      error_response(503, "unavailable", "too many connections are open; see --max-connections");
  const auto bytes = format_head(response, AfterResponse::close) + response.body;
  send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  close(socket);
}

}  // namespace

Acceptor::Acceptor(int listener, std::size_t max_connections, Handler handle)
    : max_connections_{max_connections},
      handle_{std::move(handle)},
      stop_signal_{eventfd(0, EFD_CLOEXEC)},
      accept_thread_{[this, listener] { accept_loop(listener); }} {}

Acceptor::~Acceptor() {
  stop();
  workers_.clear();
  close(stop_signal_);
}

void Acceptor::stop() {
  if (!accept_thread_.joinable()) {
    return;
  }
  eventfd_write(stop_signal_, 1);
  accept_thread_.join();
  std::unique_lock lock{mutex_};
  worker_ended_.wait_for(lock, std::chrono::seconds{2}, [this] { return open_ == 0; });
  for (const auto& worker : workers_) {
    if (worker.socket >= 0) {
      shutdown(worker.socket, SHUT_RDWR);
    }
  }
}

void Acceptor::accept_loop(int listener) {
  std::array<pollfd, 2> watched{{{.fd = stop_signal_, .events = POLLIN, .revents = 0},
                                 {.fd = listener, .events = POLLIN, .revents = 0}}};
  while (poll(watched.data(), watched.size(), -1) < 0 || watched[0].revents == 0) {
    if (const int socket = accept4(listener, nullptr, nullptr, SOCK_CLOEXEC); socket >= 0) {
      start_worker(socket);
    } else {
      poll(watched.data(), 1, 10);  // out of descriptors, perhaps: do not spin
    }
  }
}

void Acceptor::start_worker(int socket) {
  const std::scoped_lock lock{mutex_};
  workers_.remove_if([](const Worker& worker) { return worker.socket < 0; });
  if (open_ >= max_connections_) {
    refuse_connection(socket);
    return;
  }
  auto& worker = workers_.emplace_back(Worker{.socket = socket});
  try {
    worker.thread = std::jthread{[this, &worker] { run_worker(worker); }};
    ++open_;
  } catch (const std::system_error&) {
    refuse_connection(std::exchange(worker.socket, -1));
  }
}

void Acceptor::run_worker(Worker& worker) {
  HttpConnection connection{worker.socket, stop_signal_};
  handle_(connection);
  const std::scoped_lock lock{mutex_};
  close(std::exchange(worker.socket, -1));
  --open_;
  worker_ended_.notify_all();
}

}  // namespace populace
