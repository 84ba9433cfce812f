#include "src/http/client.hpp"

#include <cstdlib>
#include <curl/curl.h>
#include <fmt/core.h>
#include <memory>
#include <utility>

#include "messages/text.hpp"
#include "src/cluster/endpoint.hpp"

namespace populace {
namespace {

/// A scheme, a host and perhaps a port, with no path and no user.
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

/// Where a response's body goes.
struct Reception {
  CURL* curl = nullptr;
  std::FILE* download = nullptr;
  std::string text{};
};

std::size_t take_received(char* bytes, std::size_t /*one*/, std::size_t size, void* context) {
  auto& reception = *static_cast<Reception*>(context);
  long status = 0;
  curl_easy_getinfo(reception.curl, CURLINFO_RESPONSE_CODE, &status);
  if (reception.download != nullptr && status == 200) {
    return std::fwrite(bytes, 1, size, reception.download);
  }
  reception.text.append(bytes, size);
  return size;
}

tl::expected<std::string, CURLcode> post_json(const std::string& url, const std::string& token,
                                              const std::string& body, std::FILE* download) {
  const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers{
      curl_slist_append(curl_slist_append(nullptr, "Content-Type: application/json"), "Expect:"),
      curl_slist_free_all};
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl{curl_easy_init(),
                                                                 curl_easy_cleanup};
  const auto set = [&](CURLoption option, auto value) {
    curl_easy_setopt(curl.get(), option, value);
  };
  Reception reception{.curl = curl.get(), .download = download};
  set(CURLOPT_URL, url.c_str());
  set(CURLOPT_PROXY, "");  // the token is not for whatever http_proxy names
  set(CURLOPT_HTTPHEADER, headers.get());
  set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(body.size()));
  set(CURLOPT_POSTFIELDS, body.data());
  set(CURLOPT_WRITEFUNCTION, take_received);
  set(CURLOPT_WRITEDATA, &reception);
  set(CURLOPT_CONNECTTIMEOUT, 10L);
  set(CURLOPT_LOW_SPEED_LIMIT, 1L);
  set(CURLOPT_LOW_SPEED_TIME, 600L);  // of silence: a large world takes long to reload
  if (!token.empty()) {
    set(CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    set(CURLOPT_XOAUTH2_BEARER, token.c_str());
  }
  for (const auto& [variable, option] :
       {std::pair{"SSL_CERT_FILE", CURLOPT_CAINFO}, {"SSL_CERT_DIR", CURLOPT_CAPATH}}) {
    if (const char* authorities = std::getenv(variable)) {
      set(option, authorities);
    }
  }
  const auto result = curl_easy_perform(curl.get());
  if (result != CURLE_OK) {
    return tl::unexpected{result};
  }
  return std::move(reception.text);
}

Expected<std::string> post_to(const RemoteService& service, const char* route,
                              const std::string& body, std::FILE* download) {
  auto url = service.url.find("://") == std::string::npos ? "http://" + service.url : service.url;
  url.erase(url.find_last_not_of('/') + 1);
  if (!is_plain_url(url)) {
    return failure(ErrorCode::invalid_argument,
                   "the URL must be http://HOST:PORT, but is " + quote(service.url));
  }
  auto answer = post_json(url + route, service.token, body, download);
  if (answer) {
    return *std::move(answer);
  }
  return failure(
      ErrorCode::unavailable,
      answer.error() == CURLE_COULDNT_CONNECT || answer.error() == CURLE_COULDNT_RESOLVE_HOST
          ? fmt::format("nothing listens at {}; start `populace serve`, or give its --url",
                        printable(url))
          : fmt::format("no answer came from {}: {}", printable(url),
                        curl_easy_strerror(answer.error())));
}

}  // namespace

Expected<std::string> post_commands(const RemoteService& service, const std::string& body) {
  return post_to(service, "/v1/commands", body, nullptr);
}

Expected<std::string> download_backup(const RemoteService& service, std::FILE* file) {
  return post_to(service, "/v1/backup", "", file);
}

}  // namespace populace
