#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <httplib.h>
#include <string>
#include <string_view>

namespace populace {

/// An accepted socket, with a bound on what is read from it and for how long. cpp-httplib's own
/// stream would read a header line of any length, at any pace.
class HttpConnection final : public httplib::Stream {
 public:
  /// Whoever accepted `socket` closes it. `stop_signal` becomes readable when the server stops.
  HttpConnection(int socket, int stop_signal) : socket_{socket}, stop_signal_{stop_signal} {}

  /// Reading fails past so many more bytes, or after that time.
  void allow(std::size_t bytes, std::chrono::seconds time);

  /// Discards what the peer is still sending, for a moment. Closing a socket with unread bytes
  /// resets it, and the peer would lose the answer.
  void linger();

  /// Waits for a byte, as long as is allowed.
  [[nodiscard]] bool is_readable() const override;
  /// False once the peer has left.
  [[nodiscard]] bool is_writable() const override;
  ssize_t read(char* into, std::size_t size) override;
  ssize_t write(const char* from, std::size_t size) override;
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  [[nodiscard]] int socket() const override { return socket_; }

 private:
  int socket_;
  int stop_signal_;
  std::size_t allowed_bytes_ = 0;
  std::chrono::steady_clock::time_point deadline_;
  std::array<char, 16384> buffer_{};
  std::string_view unread_;
};

}  // namespace populace
