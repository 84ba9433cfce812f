#include "src/http/wire_format.hpp"

#include <algorithm>
#include <array>
#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/status.hpp>
#include <cctype>
#include <charconv>
#include <fmt/core.h>
#include <limits>
#include <utility>

namespace populace {
namespace {

namespace http = boost::beast::http;

constexpr std::size_t max_target_bytes = 8192;

/// A % without two hex digits stays as it is.
std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    const bool is_escape =
        text[at] == '%' &&
        std::from_chars(digits.begin(), digits.end(), byte, 16).ptr - digits.begin() == 2;
    decoded += is_escape ? static_cast<char>(byte) : text[at];
    at += is_escape ? 2 : 0;
  }
  return decoded;
}

/// Removes and answers what precedes the first `separator`, or else all of `text`.
std::string_view take_until(std::string_view& text, char separator) {
  const auto first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  return first;
}

void read_target(std::string_view target, RequestHead& head) {
  target = target.substr(0, target.find('#'));
  head.path = percent_decoded(take_until(target, '?'));
  std::string query{target};
  std::ranges::replace(query, '+', ' ');
  for (std::string_view rest = query; !rest.empty();) {
    auto parameter = take_until(rest, '&');
    if (const auto name = take_until(parameter, '='); !name.empty()) {
      head.query.emplace(percent_decoded(name), percent_decoded(parameter));
    }
  }
}

void add_header(std::string name, std::string_view value, RequestHead& head) {
  if (!value.empty()) {
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
    auto& joined = head.headers[name];
    joined.append(joined.empty() ? "" : ", ").append(value);
  }
}

tl::unexpected<HttpResponse> bad_request(std::string_view cause) {
  return tl::unexpected{error_response(400, "invalid_argument", cause)};
}

bool send_chunks(HttpConnection& connection, const HttpResponse& response) {
  while (const auto piece = response.stream()) {
    if (piece->empty()
            ? connection.peer_has_closed()
            : !connection.send({fmt::format("{:x}\r\n", piece->size()), *piece, "\r\n"})) {
      return false;
    }
  }
  return connection.send({"0\r\n\r\n"});
}

}  // namespace

std::optional<std::string> RequestHead::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::nullopt : std::optional{found->second};
}

struct RequestReader::Parser {
  http::request_parser<http::buffer_body> beast;
};

RequestReader::RequestReader(HttpConnection& connection)
    : connection_{&connection}, parser_{std::make_unique<Parser>()} {
  // The limits are the connection's and the caller's.
  parser_->beast.header_limit(std::numeric_limits<std::uint32_t>::max() / 2);
  parser_->beast.body_limit(std::numeric_limits<std::uint64_t>::max());
}

RequestReader::~RequestReader() = default;

tl::expected<RequestHead, HttpResponse> RequestReader::read_head() {
  const auto& parser = parser_->beast;
  while (!parser.is_header_done()) {
    if (!parse_more()) {
      return bad_request("the headers are not HTTP/1.1, or are too large or cut short");
    }
  }
  const auto& request = parser.get();
  if (request.target().size() > max_target_bytes) {
    return tl::unexpected{error_response(
        414, "limit_exceeded",
        fmt::format("the URL is longer than the limit of {} KiB", max_target_bytes >> 10U))};
  }
  RequestHead head{.method = std::string{request.method_string()},
                   .content_length = parser.content_length().value_or(0),
                   .keep_alive = parser.keep_alive() && request.version() >= 11};
  read_target(request.target(), head);
  for (const auto& field : request) {
    add_header(std::string{field.name_string()}, field.value(), head);
  }
  if (head.header("transfer-encoding") && !parser.chunked()) {
    return bad_request("Transfer-Encoding must be chunked");  // else the body's end is unknown
  }
  return head;
}

HttpBody RequestReader::read_body(std::size_t max_bytes) {
  auto& output = parser_->beast.get().body();
  std::string body;
  std::array<char, 16384> block{};
  while (!is_complete()) {
    output.data = block.data();
    output.size = block.size();
    if (!parse_more()) {
      return tl::unexpected{BodyError::malformed};
    }
    const auto produced = block.size() - output.size;
    if (produced > max_bytes - body.size()) {
      return tl::unexpected{BodyError::too_large};
    }
    body.append(block.data(), produced);
  }
  return body;
}

bool RequestReader::is_complete() const { return parser_->beast.is_done(); }

bool RequestReader::parse_more() {
  const auto input = connection_->buffered();
  if (input.empty()) {
    return connection_->receive();
  }
  boost::beast::error_code error;
  connection_->consume(
      parser_->beast.put(boost::asio::const_buffer{input.data(), input.size()}, error));
  return error == http::error::need_more ? connection_->receive()
                                         : !error || error == http::error::need_buffer;
}

std::string format_head(const HttpResponse& response, AfterResponse after) {
  auto head = fmt::format(
      "HTTP/1.1 {} {}\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n"
      "Content-Type: {}\r\n",
      response.status,
      std::string_view{http::obsolete_reason(http::int_to_status(response.status))},
      response.content_type);
  head += response.stream ? "Transfer-Encoding: chunked\r\n"
                          : fmt::format("Content-Length: {}\r\n", response.body.size());
  head += response.status == 401 ? "WWW-Authenticate: Bearer\r\n" : "";
  head += response.status == 405 ? "Allow: " + response.allowed_method + "\r\n" : "";
  head += response.status == 503 ? "Retry-After: 1\r\n" : "";
  head += after == AfterResponse::close ? "Connection: close\r\n" : "";
  return head + "\r\n";
}

bool send_response(HttpConnection& connection, const HttpResponse& response, AfterResponse after) {
  const auto head = format_head(response, after);
  return response.stream ? connection.send({head}) && send_chunks(connection, response)
                         : connection.send({head, response.body});
}

}  // namespace populace
