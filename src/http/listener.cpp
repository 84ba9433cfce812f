#include "src/http/listener.hpp"

#include <cctype>
#include <cerrno>
#include <fmt/core.h>
#include <memory>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>

#include "messages/text.hpp"

namespace populace {
namespace {

void set_option(int socket, int level, int option, int value) {
  setsockopt(socket, level, option, &value, sizeof value);
}

/// The socket, or the `errno`.
tl::expected<int, int> open_listener(const addrinfo& address) {
  const int listener = socket(address.ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
  if (listener < 0) {
    return tl::unexpected{errno};
  }
  set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1);
  set_option(listener, IPPROTO_TCP, TCP_NODELAY, 1);
  if (address.ai_family == AF_INET6) {
    set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
  }
  if (bind(listener, address.ai_addr, address.ai_addrlen) != 0 ||
      listen(listener, SOMAXCONN) != 0) {
    const int error = errno;
    close(listener);
    return tl::unexpected{error};
  }
  return listener;
}

std::uint16_t local_port(int socket) {
  sockaddr_in6 address{};  // the larger of the two, and both keep the port in one place
  socklen_t size = sizeof address;
  getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin6_port);
}

tl::unexpected<Error> cannot_listen(const Endpoint& wanted, std::string_view cause) {
  return failure(ErrorCode::unavailable,
                 fmt::format("{}: cannot listen: {}", printable(format_endpoint(wanted)), cause));
}

}  // namespace

Expected<ListeningSocket> listen_on(const Endpoint& wanted) {
  const auto host = is_loopback(wanted.host) && std::isalpha(wanted.host.front()) != 0
                        ? Endpoint{}.host  // no resolver decides what localhost is
                        : wanted.host;
  addrinfo hints{};
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* addresses = nullptr;
  if (getaddrinfo(host.c_str(), std::to_string(wanted.port).c_str(), &hints, &addresses) != 0) {
    return cannot_listen(wanted, "no such address");
  }
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner{addresses, freeaddrinfo};

  int error = 0;
  for (const auto* address = addresses; address != nullptr; address = address->ai_next) {
    const auto listener = open_listener(*address);
    if (listener) {
      return ListeningSocket{.descriptor = *listener,
                             .endpoint = {.host = host, .port = local_port(*listener)}};
    }
    error = listener.error();
  }
  return cannot_listen(wanted, std::generic_category().message(error));
}

}  // namespace populace
