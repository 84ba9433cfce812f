#include "src/cluster/endpoint.hpp"

#include <arpa/inet.h>
#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>

#include "messages/number_text.hpp"
#include "messages/text.hpp"

namespace populace {

Expected<Endpoint> parse_endpoint(std::string_view text) {
  if (const auto colon = text.rfind(':'); colon != std::string_view::npos) {
    auto host = text.substr(0, colon);
    const bool bracketed = host.starts_with('[') && host.ends_with(']');
    host = bracketed ? host.substr(1, host.size() - 2) : host;
    const auto port = number_from_text<std::uint16_t>(text.substr(colon + 1));
    if (port && !host.empty() && bracketed == (host.find(':') != std::string_view::npos)) {
      return Endpoint{.host = std::string{host}, .port = *port};
    }
  }
  return failure(ErrorCode::invalid_argument,
                 "must be HOST:PORT, with a port from 0 to 65535, but is " + quote(text));
}

std::string format_endpoint(const Endpoint& endpoint) {
  return endpoint.host.find(':') == std::string::npos
             ? fmt::format("{}:{}", endpoint.host, endpoint.port)
             : fmt::format("[{}]:{}", endpoint.host, endpoint.port);
}

bool is_loopback(const std::string& host) {
  if (in_addr address{}; inet_pton(AF_INET, host.c_str(), &address) == 1) {
    return ntohl(address.s_addr) >> 24U == 127;
  }
  if (in6_addr address{}; inet_pton(AF_INET6, host.c_str(), &address) == 1) {
    return IN6_IS_ADDR_LOOPBACK(&address);
  }
  return boost::iequals(host, "localhost", std::locale::classic());
}

}  // namespace populace
