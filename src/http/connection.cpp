#include "src/http/connection.hpp"

#include <algorithm>
#include <limits>
#include <poll.h>
#include <sys/socket.h>

namespace populace {

void HttpConnection::allow(std::size_t bytes, std::chrono::seconds time) {
  allowed_bytes_ = bytes;
  deadline_ = std::chrono::steady_clock::now() + time;
}

void HttpConnection::linger() {
  shutdown(socket_, SHUT_WR);
  allow(std::numeric_limits<std::size_t>::max(), std::chrono::seconds{2});
  unread_ = {};
  while (is_readable() && recv(socket_, buffer_.data(), buffer_.size(), 0) > 0) {
  }
}

bool HttpConnection::is_readable() const {
  if (!unread_.empty()) {
    return true;
  }
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline_ - std::chrono::steady_clock::now());
  std::array<pollfd, 2> watched{{{.fd = socket_, .events = POLLIN, .revents = 0},
                                 {.fd = stop_signal_, .events = POLLIN, .revents = 0}}};
  return left.count() > 0 &&
         poll(watched.data(), watched.size(), static_cast<int>(left.count())) > 0 &&
         watched[1].revents == 0;
}

bool HttpConnection::is_writable() const {
  pollfd hung_up{.fd = socket_, .events = POLLRDHUP, .revents = 0};
  return poll(&hung_up, 1, 0) == 0;
}

ssize_t HttpConnection::read(char* into, std::size_t size) {
  if (allowed_bytes_ == 0 || !is_readable()) {
    return -1;
  }
  if (unread_.empty()) {
    const auto received = recv(socket_, buffer_.data(), buffer_.size(), 0);
    if (received <= 0) {
      return received;
    }
    unread_ = {buffer_.data(), static_cast<std::size_t>(received)};
  }
  const auto copied = unread_.copy(into, std::min(size, allowed_bytes_));
  unread_.remove_prefix(copied);
  allowed_bytes_ -= copied;
  return static_cast<ssize_t>(copied);
}

ssize_t HttpConnection::write(const char* from, std::size_t size) {
  constexpr int patience_ms = 30'000;
  pollfd room{.fd = socket_, .events = POLLOUT, .revents = 0};
  return poll(&room, 1, patience_ms) > 0 ? send(socket_, from, size, MSG_NOSIGNAL | MSG_DONTWAIT)
                                         : -1;
}

}  // namespace populace
