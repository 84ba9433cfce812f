#include "src/http/client.hpp"

#include <csignal>
#include <fmt/core.h>
#include <httplib.h>

#include "messages/endpoint.hpp"
#include "messages/text.hpp"

namespace populace {
namespace {

/// The library takes whatever it cannot parse for a host's name.
bool is_plain_url(std::string_view url) {
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (url.starts_with(scheme)) {
      const std::string rest{url.substr(scheme.size())};
      return rest.find_first_of("/?#@ ") == std::string::npos &&
             (parse_endpoint(rest) || parse_endpoint(rest + ":80"));
    }
  }
  return false;
}

}  // namespace

Expected<std::string> post_commands(const RemoteService& service, const std::string& body) {
  auto url = service.url.find("://") == std::string::npos ? "http://" + service.url : service.url;
  url.erase(url.find_last_not_of('/') + 1);
  if (!is_plain_url(url)) {
    return failure(ErrorCode::invalid_argument,
                   "the URL must be http://HOST:PORT, but is " + quote(service.url));
  }
  httplib::Client client{url};
  client.set_tcp_nodelay(true);
  client.set_connection_timeout(std::chrono::seconds{10});
  client.set_read_timeout(std::chrono::minutes{10});  // a large world takes long to reload
  if (!service.token.empty()) {
    client.set_bearer_token_auth(service.token);
  }
  const auto on_broken_pipe = std::signal(SIGPIPE, SIG_IGN);
  auto answer = client.Post("/v1/commands", body, "application/json");
  std::signal(SIGPIPE, on_broken_pipe);
  if (answer) {
    return std::move(answer->body);
  }
  return failure(
      ErrorCode::unavailable,
      answer.error() == httplib::Error::Connection
          ? fmt::format("nothing listens at {}; start `populace serve`, or give its --url",
                        printable(url))
          : fmt::format("no answer came from {}: {}", printable(url), to_string(answer.error())));
}

}  // namespace populace
