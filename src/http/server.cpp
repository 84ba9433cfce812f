#include "src/http/server.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <fmt/core.h>
#include <httplib.h>
#include <system_error>
#include <utility>

#include "messages/text.hpp"
#include "src/http/acceptor.hpp"

namespace populace {
namespace {

constexpr std::size_t max_head_bytes = std::size_t{64} << 10U;
constexpr std::chrono::seconds idle_patience{30};
constexpr std::chrono::seconds head_patience{10};
constexpr std::chrono::seconds body_patience{60};

/// Whether this thread's request was read to its end. If not, its connection must close, or a body
/// that was refused would be taken for the next request.
thread_local bool read_to_end = false;

/// Repeats are joined, so that a second header cannot hide behind the first.
std::optional<std::string> header_of(const httplib::Request& request, const std::string& name) {
  std::optional<std::string> joined;
  for (auto [one, end] = request.headers.equal_range(name); one != end; ++one) {
    joined = joined ? *joined + ", " + one->second : one->second;
  }
  return joined;
}

/// Keeps cpp-httplib from parsing forms, cutting ranges, compressing answers at brotli's slowest
/// setting, and waiting for a body that was not announced.
void simplify(httplib::Request& request) {
  request.ranges.clear();
  request.headers.erase("Accept-Encoding");
  request.headers.erase("Content-Type");
  if (!request.has_header("Content-Length")) {
    request.set_header("Content-Length", "0");
  }
}

void fill_in(httplib::Response& response, HttpResponse answer) {
  response.status = answer.status;
  if (answer.status == 401) {
    response.set_header("WWW-Authenticate", "Bearer");
  } else if (answer.status == 503) {
    response.set_header("Retry-After", "1");
  }
  if (!answer.stream) {
    response.set_header("Content-Type", answer.content_type);
    response.body = std::move(answer.body);
    return;
  }
  response.set_chunked_content_provider(
      answer.content_type, [next = std::move(answer.stream)](std::size_t, httplib::DataSink& sink) {
        const auto piece = next();
        if (!piece) {
          sink.done();
          return true;
        }
        return piece->empty() ? sink.is_writable() : sink.write(piece->data(), piece->size());
      });
}

HttpResponse body_too_large() {
  return error_response(
      413, "limit_exceeded",
      fmt::format("the body is larger than the limit of {} MiB", max_body_bytes >> 20U));
}

HttpResponse run_route(const HttpRoute& route, const httplib::Request& request, std::string body) {
  return route.handle({.query = request.params,
                       .last_event_id = header_of(request, "Last-Event-ID"),
                       .body = std::move(body)});
}

/// Counts what comes out of the decoders: `set_payload_max_length` sees only Content-Length.
HttpResponse run_with_body(const HttpRoute& route, const httplib::Request& request,
                           const httplib::ContentReader& read, const std::atomic<bool>& stopping) {
  std::string body;
  bool too_large = false;
  read_to_end = read([&](const char* bytes, std::size_t size) {
    too_large = too_large || size > max_body_bytes - body.size();
    body.append(bytes, too_large ? 0 : size);
    return !too_large;
  });
  if (too_large) {
    return body_too_large();
  }
  if (!read_to_end && stopping) {
    return error_response(503, "unavailable", "the service is stopping");
  }
  return read_to_end ? run_route(route, request, std::move(body))
                     : error_response(400, "invalid_argument",
                                      "the body is cut short, or not encoded as its headers say");
}

class LibraryServer final : public HttpServer, private httplib::Server {
 public:
  LibraryServer(AccessRules access, Log log) : access_{std::move(access)}, log_{std::move(log)} {
    set_tcp_nodelay(true);
    // The default is SO_REUSEPORT, under which a second server would share the port unnoticed.
    set_socket_options([](int socket) {
      const int on = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    });
    set_default_headers({{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}});
    set_pre_routing_handler([this](const auto& request, auto& response) {
      auto answer = answer_from_head(request, response);
      if (!answer) {
        return HandlerResponse::Unhandled;
      }
      fill_in(response, *std::move(answer));
      return HandlerResponse::Handled;
    });
    set_post_routing_handler([](const auto& /*request*/, httplib::Response& response) {
      response.headers.erase("Keep-Alive");
      if (!read_to_end && !response.has_header("Connection")) {
        response.set_header("Connection", "close");
      }
    });
    set_exception_handler([](const auto& /*request*/, auto& /*response*/, const auto& thrown) {
      std::rethrow_exception(thrown);
    });
  }

  ~LibraryServer() override {
    LibraryServer::stop();
    acceptor_.reset();
  }

  Expected<void> bind(const Endpoint& wanted) {
    const auto host = is_loopback(wanted.host) && std::isalpha(wanted.host.front()) != 0
                          ? Endpoint{}.host  // no resolver decides what localhost is
                          : wanted.host;
    errno = 0;
    int port = wanted.port;
    if (port == 0) {
      port = bind_to_any_port(host);
    } else if (!bind_to_port(host, port)) {
      port = -1;
    }
    if (port < 0) {
      const bool from_bind = errno == EADDRINUSE || errno == EADDRNOTAVAIL || errno == EACCES;
      return failure(
          ErrorCode::unavailable,
          fmt::format("{}: cannot listen: {}", printable(format_endpoint(wanted)),
                      from_bind ? std::generic_category().message(errno) : "no such address"));
    }
    ::listen(svr_sock_, SOMAXCONN);  // the library asks for a backlog of 5
    endpoint_ = {.host = host, .port = static_cast<std::uint16_t>(port)};
    return {};
  }

  [[nodiscard]] Endpoint endpoint() const override { return endpoint_; }

  void serve(std::vector<HttpRoute> routes, std::size_t max_connections) override {
    routes_ = std::move(routes);
    for (const auto& route : routes_) {
      if (route.method == "POST") {
        Post(route.path,
             [this, &route](const httplib::Request& request, httplib::Response& response,
                            const httplib::ContentReader& read) {
               fill_in(response, run_with_body(route, request, read, stopping_));
             });
      }
    }
    acceptor_ = std::make_unique<Acceptor>(
        svr_sock_, max_connections, [this](HttpConnection& connection) { converse(connection); });
  }

  void stop() override {
    stopping_ = true;
    if (acceptor_) {
      acceptor_->stop();
    }
    if (const int listener = svr_sock_.exchange(INVALID_SOCKET); listener != INVALID_SOCKET) {
      close(listener);
    }
  }

  [[nodiscard]] std::size_t open_connections() const override { return open_connections_; }

  [[nodiscard]] std::unique_ptr<HttpServer> successor() const override {
    auto next = std::make_unique<LibraryServer>(access_, log_);
    next->svr_sock_ = dup(svr_sock_);
    next->endpoint_ = endpoint_;
    return next;
  }

 private:
  void converse(HttpConnection& connection) {
    ++open_connections_;
    try {
      while (answer_next(connection)) {
      }
    } catch (const std::exception& thrown) {
      log_.error(fmt::format("a request failed: {}", thrown.what()));
    }
    --open_connections_;
  }

  bool answer_next(HttpConnection& connection) {
    connection.allow(0, idle_patience);
    if (!connection.is_readable()) {
      return false;
    }
    connection.allow(max_head_bytes, head_patience);
    read_to_end = false;
    bool last = false;
    const bool answered = process_request(connection, false, last, [&](httplib::Request& request) {
      simplify(request);
      connection.allow(2 * max_body_bytes, body_patience);  // with room for the chunks' framing
    });
    if (!read_to_end) {
      connection.linger();
    }
    return answered && read_to_end && !last;
  }

  /// Nothing if the answer needs the body.
  std::optional<HttpResponse> answer_from_head(const httplib::Request& request,
                                               httplib::Response& response) const {
    const auto length = request.get_header_value<std::uint64_t>("Content-Length");
    read_to_end = length == 0 && !request.has_header("Transfer-Encoding");
    const auto route = std::ranges::find(routes_, request.path, &HttpRoute::path);
    if (auto refusal = access_.check({.host = header_of(request, "Host"),
                                      .origin = header_of(request, "Origin"),
                                      .authorization = header_of(request, "Authorization")},
                                     route == routes_.end() || route->needs_token)) {
      if (refusal->status == 401 && route != routes_.end() && route->asks_for_token) {
        refusal = run_route(*route, request, {});
        refusal->status = 401;
      }
      return refusal;
    }
    if (route == routes_.end()) {
      return error_response(404, "not_found",
                            "there is no route " + quote(request.path) + "; /v1 lists them");
    }
    if (route->method != (request.method == "HEAD" ? "GET" : request.method)) {
      response.set_header("Allow", route->method);
      return error_response(405, "invalid_argument", route->path + " takes " + route->method);
    }
    if (length > max_body_bytes) {
      return body_too_large();
    }
    return route->method == "GET" ? std::optional{run_route(*route, request, {})} : std::nullopt;
  }

  AccessRules access_;
  Log log_;
  std::atomic<bool> stopping_ = false;
  Endpoint endpoint_;
  std::vector<HttpRoute> routes_;
  std::atomic<std::size_t> open_connections_ = 0;
  std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace

Expected<std::unique_ptr<HttpServer>> bind_server(const Endpoint& endpoint, AccessRules access,
                                                  Log log) {
  auto server = std::make_unique<LibraryServer>(std::move(access), std::move(log));
  if (const auto bound = server->bind(endpoint); !bound) {
    return tl::unexpected{bound.error()};
  }
  return std::unique_ptr<HttpServer>{std::move(server)};
}

}  // namespace populace
