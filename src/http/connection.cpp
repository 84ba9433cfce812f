#include "src/http/connection.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <limits>
#include <poll.h>
#include <sys/socket.h>
#include <utility>

namespace populace {

void HttpConnection::limit_reading(std::size_t bytes, std::chrono::seconds time) {
  bytes_left_ = bytes;
  deadline_ = std::chrono::steady_clock::now() + time;
}

std::string_view HttpConnection::buffered() const {
  return std::string_view{buffer_}.substr(consumed_, bytes_left_);
}

void HttpConnection::consume(std::size_t bytes) {
  consumed_ += bytes;
  bytes_left_ -= bytes;
}

bool HttpConnection::receive() {
  buffer_.erase(0, std::exchange(consumed_, 0));
  if (buffer_.size() >= std::min(bytes_left_, buffer_bytes) || !wait_until_readable()) {
    return false;
  }
  std::array<char, 16384> block{};
  const auto received =
      recv(socket_, block.data(), std::min(block.size(), buffer_bytes - buffer_.size()), 0);
  buffer_.append(block.data(), std::max<ssize_t>(received, 0));
  return received > 0;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the socket
bool HttpConnection::send(std::initializer_list<std::string_view> parts) {
  constexpr int timeout_ms = 30'000;
  std::size_t unsent = 0;
  for (const auto part : parts) {
    unsent += part.size();
  }
  for (auto part : parts) {
    unsent -= part.size();
    const int flags = MSG_NOSIGNAL | MSG_DONTWAIT | (unsent > 0 ? MSG_MORE : 0);
    while (!part.empty()) {
      pollfd writable{.fd = socket_, .events = POLLOUT, .revents = 0};
      if (const auto sent = ::send(socket_, part.data(), part.size(), flags); sent >= 0) {
        part.remove_prefix(sent);
      } else if (errno != EAGAIN || poll(&writable, 1, timeout_ms) <= 0) {
        return false;
      }
    }
  }
  return true;
}

bool HttpConnection::peer_has_closed() const {
  pollfd closed{.fd = socket_, .events = POLLRDHUP, .revents = 0};
  return poll(&closed, 1, 0) != 0;
}

void HttpConnection::linger() {
  shutdown(socket_, SHUT_WR);
  limit_reading(std::numeric_limits<std::size_t>::max(), std::chrono::seconds{2});
  for (bool open = true; open; open = receive()) {
    consume(buffered().size());
  }
}

bool HttpConnection::wait_until_readable() const {
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline_ - std::chrono::steady_clock::now());
  std::array<pollfd, 2> watched{{{.fd = socket_, .events = POLLIN, .revents = 0},
                                 {.fd = stop_signal_, .events = POLLIN, .revents = 0}}};
  return left.count() > 0 &&
         poll(watched.data(), watched.size(), static_cast<int>(left.count())) > 0 &&
         watched[1].revents == 0;
}

}  // namespace populace
