#include "src/http/server.hpp"

#include <algorithm>
#include <atomic>
#include <fmt/core.h>
#include <unistd.h>
#include <utility>

#include "messages/text.hpp"
#include "src/http/acceptor.hpp"
#include "src/http/listener.hpp"
#include "src/http/wire_format.hpp"

namespace populace {
namespace {

constexpr std::size_t max_head_bytes = std::size_t{64} << 10U;
static_assert(max_head_bytes <= HttpConnection::buffer_bytes);

// Answers that are not yet sent: so much for each connection, and beyond that so much for all.
constexpr std::size_t own_answer_bytes = std::size_t{1} << 20U;
constexpr std::size_t shared_answer_bytes = std::size_t{256} << 20U;

constexpr std::chrono::seconds idle_timeout{30};
constexpr std::chrono::seconds head_timeout{10};
constexpr std::chrono::seconds body_timeout{60};

HttpResponse body_too_large() {
  return error_response(
      413, "limit_exceeded",
      fmt::format("the body is larger than the limit of {} MiB", max_body_bytes >> 20U));
}

Credentials credentials_in(const RequestHead& head) {
  return {.host = head.header("host"),
          .origin = head.header("origin"),
          .authorization = head.header("authorization"),
          .fetch_site = head.header("sec-fetch-site")};
}

HttpBody receive_body(HttpConnection& connection, RequestReader& reader, const RequestHead& head) {
  if (same_name(head.header("expect").value_or(""), "100-continue")) {
    connection.send({"HTTP/1.1 100 Continue\r\n\r\n"});
  }
  connection.limit_reading(2 * max_body_bytes, body_timeout);  // with room for the chunks' framing
  return reader.read_body(max_body_bytes).and_then([&](std::string&& body) {
    return decode_body(std::move(body), head.header("content-encoding").value_or(""),
                       max_body_bytes);
  });
}

class ThreadedServer final : public HttpServer {
 public:
  ThreadedServer(ListeningSocket listener, AccessRules access, Log log)
      : listener_{std::move(listener)}, access_{std::move(access)}, log_{std::move(log)} {}

  ~ThreadedServer() override {
    ThreadedServer::stop();
    acceptor_.reset();
  }

  [[nodiscard]] Endpoint endpoint() const override { return listener_.endpoint; }

  void serve(std::vector<HttpRoute> routes, std::size_t max_connections) override {
    routes_ = std::move(routes);
    acceptor_ = std::make_unique<Acceptor>(
        listener_.descriptor, max_connections,
        [this](HttpConnection& connection) { serve_connection(connection); });
  }

  void stop() override {
    if (stopping_.exchange(true)) {
      return;
    }
    if (acceptor_) {
      acceptor_->stop();
    }
    close(listener_.descriptor);
  }

  [[nodiscard]] std::size_t open_connections() const override { return open_connections_; }

  [[nodiscard]] std::unique_ptr<HttpServer> successor() const override {
    return std::make_unique<ThreadedServer>(
        ListeningSocket{.descriptor = dup(listener_.descriptor), .endpoint = listener_.endpoint},
        access_, log_);
  }

 private:
  void serve_connection(HttpConnection& connection) {
    ++open_connections_;
    try {
      while (serve_request(connection)) {
      }
    } catch (const std::exception& thrown) {
      log_.error(fmt::format("a request failed: {}", thrown.what()));
    }
    --open_connections_;
  }

  /// Answers whether the connection can take another.
  bool serve_request(HttpConnection& connection) {
    connection.limit_reading(max_head_bytes, idle_timeout);
    if (connection.buffered().empty() && !connection.receive()) {
      return false;
    }
    connection.limit_reading(max_head_bytes, head_timeout);
    RequestReader reader{connection};
    const auto head = reader.read_head();
    ByteBudget::Share answer_memory{answer_budget_, own_answer_bytes};
    const auto response = head ? respond(connection, reader, *head, answer_memory) : head.error();

    // The unread body of a refused request must not be taken for the next request.
    const bool read_whole = head && reader.is_complete();
    const auto after =
        read_whole && head->keep_alive ? AfterResponse::keep_alive : AfterResponse::close;
    const bool sent = head && head->method == "HEAD"
                          ? connection.send({format_head(response, after)})
                          : send_response(connection, response, after);
    if (!read_whole) {
      connection.linger();
    }
    return sent && after == AfterResponse::keep_alive;
  }

  HttpResponse respond(HttpConnection& connection, RequestReader& reader, const RequestHead& head,
                       ByteBudget::Share& answer_memory) const {
    const auto found = std::ranges::find(routes_, head.path, &HttpRoute::path);
    const auto* route = found == routes_.end() ? nullptr : &*found;
    if (auto refusal = check_head(head, route)) {
      return *std::move(refusal);
    }
    if (route->method == "GET") {
      auto response = run_route(*route, head);
      if (!answer_memory.add(response.body.size())) {
        return error_response(no_room_for_answer());
      }
      return response;
    }
    auto body = receive_body(connection, reader, head);
    if (body) {
      return run_route(*route, head, *std::move(body), &answer_memory);
    }
    if (body.error() == BodyError::too_large) {
      return body_too_large();
    }
    return stopping_ ? error_response(503, "unavailable", "the service is stopping")
                     : error_response(400, "invalid_argument",
                                      "the body is cut short, or not encoded as its headers say");
  }

  [[nodiscard]] HttpResponse run_route(const HttpRoute& route, const RequestHead& head,
                                       std::string body = {},
                                       ByteBudget::Share* answer_memory = nullptr) const {
    return route.handle({.query = head.query,
                         .last_event_id = head.header("last-event-id"),
                         .body = std::move(body),
                         .read_only = access_.is_read_only(credentials_in(head)),
                         .answer_memory = answer_memory});
  }

  /// The response, if the request is refused before its body is read.
  std::optional<HttpResponse> check_head(const RequestHead& head, const HttpRoute* route) const {
    const auto credentials = credentials_in(head);
    if (auto refusal = access_.check(credentials, route == nullptr || route->needs_token)) {
      if (refusal->status == 401 && route != nullptr && route->asks_for_token) {
        refusal = run_route(*route, head);
        refusal->status = 401;
      }
      return refusal;
    }
    if (route == nullptr) {
      return error_response(404, "not_found",
                            "there is no route " + quote(head.path) + "; /v1 lists them");
    }
    if (route->method != (head.method == "HEAD" ? "GET" : head.method)) {
      auto refusal =
          error_response(405, "invalid_argument", route->path + " takes " + route->method);
      refusal.allowed_method = route->method;
      return refusal;
    }
    if (route->method != "GET" && !route->takes_read_only_token &&
        access_.is_read_only(credentials)) {
      return read_only_refusal(route->path);
    }
    return head.content_length > max_body_bytes ? std::optional{body_too_large()} : std::nullopt;
  }

  ListeningSocket listener_;
  AccessRules access_;
  Log log_;
  std::atomic<bool> stopping_ = false;
  std::vector<HttpRoute> routes_;
  ByteBudget answer_budget_{shared_answer_bytes};
  std::atomic<std::size_t> open_connections_ = 0;
  std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace

Expected<std::unique_ptr<HttpServer>> bind_server(const Endpoint& endpoint, AccessRules access,
                                                  Log log) {
  return listen_on(endpoint).map([&](ListeningSocket&& listener) -> std::unique_ptr<HttpServer> {
    return std::make_unique<ThreadedServer>(std::move(listener), std::move(access), std::move(log));
  });
}

}  // namespace populace
