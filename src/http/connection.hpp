#pragma once

#include <chrono>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

namespace populace {

/// An accepted socket with a read buffer, and a bound on how much is read and for how long.
class HttpConnection {
 public:
  /// The most that can be received and not yet consumed.
  static constexpr std::size_t buffer_bytes = std::size_t{64} << 10U;

  /// Whoever accepted `socket` closes it. `stop_signal` becomes readable when the server stops.
  HttpConnection(int socket, int stop_signal) : socket_{socket}, stop_signal_{stop_signal} {}

  /// Reading fails past so many more bytes, or after that time.
  void limit_reading(std::size_t bytes, std::chrono::seconds time);

  /// What was received and not yet consumed, as far as the limit allows.
  [[nodiscard]] std::string_view buffered() const;
  void consume(std::size_t bytes);

  /// Waits for more to add to the buffer. False at a limit, or if the peer or the server has ended.
  [[nodiscard]] bool receive();

  /// Sends the parts as one piece. False if the peer has left, or takes nothing for 30 s.
  bool send(std::initializer_list<std::string_view> parts);

  [[nodiscard]] bool peer_has_closed() const;

  /// Discards what the peer is still sending, for up to 2 s. Closing a socket with unread bytes
  /// resets it, and the peer would lose the response.
  void linger();

 private:
  [[nodiscard]] bool wait_until_readable() const;

  int socket_;
  int stop_signal_;
  std::size_t bytes_left_ = 0;
  std::chrono::steady_clock::time_point deadline_;
  std::string buffer_;
  std::size_t consumed_ = 0;  ///< of `buffer_`
};

}  // namespace populace
