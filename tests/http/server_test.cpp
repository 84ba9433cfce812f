#include "src/http/server.hpp"

#include <array>
#include <gtest/gtest.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

#include "src/http/client.hpp"
#include "src/http/wire_format.hpp"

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

/// A client on loopback that takes the status of its answer, and no more.
class StalledClient {
 public:
  StalledClient(std::uint16_t port, const std::string& path) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    EXPECT_EQ(connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
    const auto request = "GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n";
    EXPECT_GT(send(socket_, request.data(), request.size(), 0), 0);
    EXPECT_GT(recv(socket_, start_.data(), start_.size(), MSG_WAITALL), 0);
  }
  StalledClient(const StalledClient&) = delete;
  StalledClient& operator=(const StalledClient&) = delete;
  ~StalledClient() { close(socket_); }

  [[nodiscard]] std::string status() const { return start_.substr(start_.size() - 3); }

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM, 0);
  std::string start_ = "HTTP/1.1 ???";
};

TEST(HttpServer, RefusesOnlyLargeAnswersWhileSlowReadersHoldItsBudget) {
  const Endpoint any_port{.port = 0};
  const auto server = bind_server(any_port, *AccessRules::make(any_port, ""), Log{}).value();
  const auto mebibytes = [](const HttpRequest& request) {
    return HttpResponse{.body = std::string(std::stoul(request.query.begin()->second) << 20U, ' ')};
  };
  server->serve({{.method = "GET", .path = "/", .handle = mebibytes}}, 16);
  const auto port = server->endpoint().port;
  {
    const StalledClient one{port, "/?size=129"};
    const StalledClient other{port, "/?size=129"};
    EXPECT_EQ(one.status() + other.status(), "200200");
    EXPECT_EQ(StalledClient(port, "/?size=2").status(), "503");
    EXPECT_EQ(StalledClient(port, "/?size=1").status(), "200");
  }
  while (server->open_connections() > 0) {
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  EXPECT_EQ(StalledClient(port, "/?size=2").status(), "200");
}

/// What a reader makes of a request that arrives in pieces of `size` bytes.
std::string read_in_pieces(std::string_view request, std::size_t size) {
  std::array<int, 2> ends{};
  // A packet socket gives each piece to a read of its own.
  EXPECT_EQ(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends.data()), 0);
  for (std::size_t at = 0; at < request.size(); at += size) {
    const auto piece = request.substr(at, size);
    EXPECT_GT(send(ends[1], piece.data(), piece.size(), MSG_DONTWAIT), 0);
  }
  close(ends[1]);
  HttpConnection connection{ends[0], -1};
  connection.limit_reading(1000, std::chrono::seconds{30});
  RequestReader reader{connection};
  std::string text = "refused";
  if (const auto head = reader.read_head()) {
    text = head->method + " " + head->path;
    for (const auto& [name, value] : head->query) {
      text.append(" [").append(name).append(":").append(value).append("]");
    }
    text += " " + head->header("a").value_or("-") + " " + reader.read_body(9).value_or("no body");
  }
  close(ends[0]);
  return text;
}

TEST(RequestReader, ReadsTheSameHoweverARequestIsSplit) {
  for (const auto& [request, read] : std::vector<std::pair<std::string_view, std::string_view>>{
           {"GET / HTTP/1.1\r\n\r\n", "GET / - "},
           {"GET /a%20+b?z=%C3%A9+%2B=&&e&bad=%4%zz%#c HTTP/1.1\r\nA:\r\n\r\n",
            "GET /a +b [bad:%4%zz%] [e:] [z:é +=] - "},
           {"POST / HTTP/1.1\r\nA: 1\r\na:  2 \r\nContent-Length: 3\r\n\r\nabcGET",
            "POST / 1, 2 abc"},
           {"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
            "2;x=y\r\nab\r\n1\r\nc\r\n0\r\nA: late\r\n\r\n",
            "POST / - abc"},
           {"POST / HTTP/1.1\r\nContent-Length: 3\r\n\r\nab", "POST / - no body"},
           {"GET / HTTP/1.1\r\nA: 1\r\n", "refused"}}) {
    for (std::size_t size = 1; size <= request.size(); ++size) {
      EXPECT_EQ(read_in_pieces(request, size), read) << "in pieces of " << size;
    }
  }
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
