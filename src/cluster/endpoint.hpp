#pragma once

#include <cstdint>
#include <populace/error.hpp>
#include <string>
#include <string_view>

namespace populace {

struct Endpoint {
  std::string host = "127.0.0.1";  ///< an IPv6 address has no brackets here
  std::uint16_t port = 7411;       ///< 0 picks a free one

  bool operator==(const Endpoint&) const = default;
};

/// `HOST:PORT` or `[IPV6]:PORT`. The error's message is a cause, to follow an option's name.
Expected<Endpoint> parse_endpoint(std::string_view text);

std::string format_endpoint(const Endpoint& endpoint);

/// `localhost`, 127.0.0.0/8 or ::1. No name is looked up: whoever owns one can point it here.
bool is_loopback(const std::string& host);

}  // namespace populace
