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

Expected<std::string> checked_token(std::string_view text, const std::string& source) {
  std::string token{without_byte_order_mark(text)};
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

bool has_bearer_token(const Credentials& given, std::string_view token) {
  constexpr std::string_view scheme = "Bearer ";
  return !token.empty() && given.authorization &&
         boost::istarts_with(*given.authorization, scheme, std::locale::classic()) &&
         equal_in_constant_time(given.authorization->substr(scheme.size()), token);
}

/// A proxy rewrites Host and leaves Origin, so behind one only Sec-Fetch-Site tells the service's
/// own page from another. No script can set that header.
bool is_from_another_site(const Credentials& given) {
  return given.origin && given.fetch_site != "same-origin" &&
         (!given.host || *given.origin != "http://" + *given.host);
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
    return read_file(*file, 2 * longest_token).and_then([&](const std::string& text) {
      return checked_token(text, file_label(*file));
    });
  }
  const char* variable = std::getenv("POPULACE_TOKEN");
  return variable == nullptr || *variable == '\0' ? std::string{}
                                                  : checked_token(variable, "POPULACE_TOKEN");
}

AccessRules::AccessRules(bool on_loopback, std::string token, std::string read_only_token)
    : on_loopback_{on_loopback},
      token_{std::move(token)},
      read_only_token_{std::move(read_only_token)} {}

Expected<AccessRules> AccessRules::make(const Endpoint& listen, std::string token,
                                        std::string read_only_token) {
  if (!read_only_token.empty() && (token.empty() || token == read_only_token)) {
    return failure(ErrorCode::invalid_argument,
                   "--read-only-token-file: needs a main token that differs from it; give "
                   "--token-file or set POPULACE_TOKEN");
  }
  if (token.empty() && !is_loopback(listen.host)) {
    return failure(ErrorCode::invalid_argument,
                   printable(format_endpoint(listen)) +
                       ": is not on loopback, so it needs a token; give --token-file or set "
                       "POPULACE_TOKEN");
  }
  return AccessRules{is_loopback(listen.host), std::move(token), std::move(read_only_token)};
}

std::optional<HttpResponse> AccessRules::check(const Credentials& given, bool needs_token) const {
  // Any web page can have a browser send requests to loopback, but not with these headers.
  if (on_loopback_ && given.host && !is_loopback_host(*given.host)) {
    return error_response(403, "forbidden", "Host must be localhost or a loopback address");
  }
  // A browser adds no bearer token by itself, so no other site's request has one.
  if (has_bearer_token(given, token_) || is_read_only(given)) {
    return std::nullopt;
  }
  if (needs_token && !token_.empty()) {
    return error_response(401, "unauthorized", "the bearer token is missing or wrong");
  }
  if (on_loopback_ && is_from_another_site(given)) {
    return error_response(403, "forbidden",
                          "requests from another Origin are refused; behind a proxy, the page "
                          "needs HTTPS or a token");
  }
  return std::nullopt;
}

bool AccessRules::is_read_only(const Credentials& given) const {
  return has_bearer_token(given, read_only_token_);
}

}  // namespace populace
