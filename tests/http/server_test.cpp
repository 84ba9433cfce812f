#include "src/http/server.hpp"

#include <gtest/gtest.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

#include "src/http/client.hpp"

namespace populace::test {
namespace {

/// TCP_NODELAY of this process's end of the connection that was accepted on `port`.
std::string no_delay_on(std::uint16_t port) {
  for (int socket = 0; socket < 1024; ++socket) {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    auto* name = reinterpret_cast<sockaddr*>(&address);
    if (getsockname(socket, name, &size) == 0 && address.sin_port == htons(port) &&
        getpeername(socket, name, &size) == 0) {
      int on = 0;
      size = sizeof on;
      getsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, &size);
      return on != 0 ? "on" : "off";
    }
  }
  return "no connection";
}

TEST(HttpServer, SendsItsAnswersWithoutNaglesDelay) {
  const Endpoint any_port{.port = 0};
  const auto server = bind_server(any_port, *AccessRules::make(any_port, ""), Log{}).value();
  const auto tell = [&](const HttpRequest&) {
    return HttpResponse{.body = no_delay_on(server->endpoint().port)};
  };
  server->serve({{.method = "POST", .path = "/v1/commands", .handle = tell}}, 4);
  EXPECT_EQ(post_commands({.url = format_endpoint(server->endpoint())}, "{}").value(), "on");
}

TEST(Endpoint, ReadsBackAsItIsWritten) {
  for (const auto* text : {"127.0.0.1:0", "localhost:65535", "[::1]:7411"}) {
    EXPECT_EQ(format_endpoint(parse_endpoint(text).value()), text);
  }
  for (const auto* text :
       {"", "7411", ":7411", "a:", "a:65536", "a:-1", "a:1x", "::1:7", "[a]:1"}) {
    EXPECT_FALSE(parse_endpoint(text)) << text;
  }
}

TEST(AccessRules, NeedATokenAnywhereButOnLoopback) {
  for (const auto* host : {"127.0.0.1", "127.9.9.9", "::1", "LocalHost"}) {
    EXPECT_TRUE(AccessRules::make({.host = host}, "")) << host;
  }
  for (const auto* host : {"0.0.0.0", "::", "128.0.0.1", "127.0.0.1.example", "localhost.test"}) {
    EXPECT_FALSE(AccessRules::make({.host = host}, "")) << host;
  }
}

TEST(AccessRules, TakeAnyHostWithTheTokenOffLoopback) {
  const auto rules = AccessRules::make({.host = "0.0.0.0"}, "secret").value();
  EXPECT_FALSE(rules.check({.host = "game.example", .authorization = "bearer secret"}, true));
  EXPECT_EQ(rules.check({.host = "localhost"}, true).value().status, 401);
}

}  // namespace
}  // namespace populace::test
