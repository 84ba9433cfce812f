#include "src/http/acceptor.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>
#include <utility>

#include "src/http/exchange.hpp"

namespace populace {
namespace {

void refuse_connection(int socket) {
  const auto body =
      error_response(503, "unavailable", "too many connections are open; see --max-connections")
          .body;
  const auto answer = fmt::format(
      "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 1\r\n"
      "Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
      body.size(), body);
  send(socket, answer.data(), answer.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  close(socket);
}

}  // namespace

Acceptor::Acceptor(int listener, std::size_t max_connections, Conversation converse)
    : max_connections_{max_connections},
      converse_{std::move(converse)},
      stop_signal_{eventfd(0, EFD_CLOEXEC)},
      accepting_{[this, listener] { accept_all(listener); }} {}

Acceptor::~Acceptor() {
  stop();
  visitors_.clear();
  close(stop_signal_);
}

void Acceptor::stop() {
  if (!accepting_.joinable()) {
    return;
  }
  eventfd_write(stop_signal_, 1);
  accepting_.join();
  std::unique_lock lock{mutex_};
  left_.wait_for(lock, std::chrono::seconds{2}, [this] { return open_ == 0; });
  for (const auto& visitor : visitors_) {
    if (visitor.socket >= 0) {
      shutdown(visitor.socket, SHUT_RDWR);
    }
  }
}

void Acceptor::accept_all(int listener) {
  std::array<pollfd, 2> watched{{{.fd = stop_signal_, .events = POLLIN, .revents = 0},
                                 {.fd = listener, .events = POLLIN, .revents = 0}}};
  while (poll(watched.data(), watched.size(), -1) < 0 || watched[0].revents == 0) {
    if (const int socket = accept4(listener, nullptr, nullptr, SOCK_CLOEXEC); socket >= 0) {
      admit(socket);
    } else {
      poll(watched.data(), 1, 10);  // out of descriptors, perhaps: do not spin
    }
  }
}

void Acceptor::admit(int socket) {
  const std::scoped_lock lock{mutex_};
  visitors_.remove_if([](const Visitor& visitor) { return visitor.socket < 0; });
  if (open_ >= max_connections_) {
    refuse_connection(socket);
    return;
  }
  auto& visitor = visitors_.emplace_back(Visitor{.socket = socket});
  try {
    visitor.thread = std::jthread{[this, &visitor] { attend(visitor); }};
    ++open_;
  } catch (const std::system_error&) {
    refuse_connection(std::exchange(visitor.socket, -1));
  }
}

void Acceptor::attend(Visitor& visitor) {
  HttpConnection connection{visitor.socket, stop_signal_};
  converse_(connection);
  const std::scoped_lock lock{mutex_};
  close(std::exchange(visitor.socket, -1));
  --open_;
  left_.notify_all();
}

}  // namespace populace
