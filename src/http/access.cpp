#include "src/http/access.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cstdlib>
#include <fmt/core.h>
#include <utility>

#include "messages/text.hpp"
#include "src/config/read_file.hpp"

namespace populace {
namespace {

constexpr std::size_t longest_token = 4096;

Expected<std::string> checked_token(std::string token, const std::string& source) {
  if (constexpr std::string_view mark = "\xEF\xBB\xBF"; token.starts_with(mark)) {
    token.erase(0, mark.size());
  }
  boost::trim(token, std::locale::classic());
  // A server of release 0.1 decodes a % in a header.
  const auto fits = [](char c) { return c > ' ' && c <= '~' && c != '%'; };
  if (token.empty() || token.size() > longest_token || !std::ranges::all_of(token, fits)) {
    return failure(ErrorCode::invalid_argument,
                   fmt::format("{}: a token must be 1 to {} ASCII characters, with no space or %",
                               source, longest_token));
  }
  return token;
}

/// Its time depends on the length of `given` alone.
bool equal_in_constant_time(std::string_view given, std::string_view secret) {
  volatile std::size_t difference = given.size() ^ secret.size();
  for (std::size_t i = 0; i < given.size(); ++i) {
    difference = difference | static_cast<unsigned char>(given[i] ^ secret[i % secret.size()]);
  }
  return difference == 0;
}

bool has_bearer_token(std::string_view authorization, std::string_view token) {
  constexpr std::string_view scheme = "Bearer ";
  return boost::istarts_with(authorization, scheme, std::locale::classic()) &&
         equal_in_constant_time(authorization.substr(scheme.size()), token);
}

/// Any port will do, as a tunnel may have its own.
bool is_loopback_host(const std::string& host) {
  auto endpoint = parse_endpoint(host);
  endpoint = endpoint ? endpoint : parse_endpoint(host + ":80");
  return endpoint && is_loopback(endpoint->host);
}

}  // namespace

Expected<std::string> load_token(const std::optional<std::filesystem::path>& file) {
  if (file) {
    return read_file(*file, 2 * longest_token).and_then([&](std::string text) {
      return checked_token(std::move(text), file_label(*file));
    });
  }
  const char* variable = std::getenv("POPULACE_TOKEN");
  return variable == nullptr || *variable == '\0' ? std::string{}
                                                  : checked_token(variable, "POPULACE_TOKEN");
}

AccessRules::AccessRules(bool on_loopback, std::string token)
    : on_loopback_{on_loopback}, token_{std::move(token)} {}

Expected<AccessRules> AccessRules::make(const Endpoint& listen, std::string token) {
  if (token.empty() && !is_loopback(listen.host)) {
    return failure(ErrorCode::invalid_argument,
                   printable(format_endpoint(listen)) +
                       ": is not on loopback, so it needs a token; give --token-file or set "
                       "POPULACE_TOKEN");
  }
  return AccessRules{is_loopback(listen.host), std::move(token)};
}

std::optional<HttpResponse> AccessRules::check(const Credentials& given, bool needs_token) const {
  // Any web page can have a browser send requests to loopback, but not with these headers.
  if (on_loopback_ && given.host && !is_loopback_host(*given.host)) {
    return error_response(403, "forbidden", "Host must be localhost or a loopback address");
  }
  if (on_loopback_ && given.origin && (!given.host || *given.origin != "http://" + *given.host)) {
    return error_response(403, "forbidden", "requests from another Origin are refused");
  }
  if (needs_token && !token_.empty() &&
      !has_bearer_token(given.authorization.value_or(""), token_)) {
    return error_response(401, "unauthorized", "the bearer token is missing or wrong");
  }
  return std::nullopt;
}

}  // namespace populace
