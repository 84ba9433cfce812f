#pragma once

// HTTP/1.1 on a connection. Boost.Beast parses it, and only wire_format.cpp includes that.

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "src/http/connection.hpp"
#include "src/http/content_encoding.hpp"
#include "src/http/exchange.hpp"

namespace populace {

struct RequestHead {
  std::string method{};
  std::string path{};  ///< percent-decoded, like `query`
  std::multimap<std::string, std::string> query{};
  /// By lower-case name. Repeats are joined, so that a second value cannot hide behind the first.
  std::map<std::string, std::string, std::less<>> headers{};
  std::uint64_t content_length = 0;  ///< 0 if the body is chunked
  bool keep_alive = false;

  [[nodiscard]] std::optional<std::string> header(std::string_view name) const;
};

/// Reads one request, within the limits that the connection has at each call.
class RequestReader {
 public:
  explicit RequestReader(HttpConnection& connection);
  RequestReader(const RequestReader&) = delete;
  RequestReader& operator=(const RequestReader&) = delete;
  ~RequestReader();

  /// The error is the response to send.
  tl::expected<RequestHead, HttpResponse> read_head();

  /// Joins its chunks, but leaves its Content-Encoding as it is.
  HttpBody read_body(std::size_t max_bytes);

  /// Whether all of the request was read, so that the next byte begins another.
  [[nodiscard]] bool is_complete() const;

 private:
  struct Parser;

  bool parse_more();

  HttpConnection* connection_;
  std::unique_ptr<Parser> parser_;
};

enum class AfterResponse : std::uint8_t { keep_alive, close };

/// The status line and the headers, up to and with the empty line.
std::string format_head(const HttpResponse& response, AfterResponse after);

/// False if the peer did not take all of it.
bool send_response(HttpConnection& connection, const HttpResponse& response, AfterResponse after);

}  // namespace populace
