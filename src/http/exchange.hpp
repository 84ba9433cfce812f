#pragma once

// Requests, responses and routes, free of the HTTP library.

#include <functional>
#include <map>
#include <optional>
#include <populace/error.hpp>
#include <string>
#include <string_view>

#include "src/http/byte_budget.hpp"

namespace populace {

struct HttpRequest {
  std::multimap<std::string, std::string> query{};
  std::optional<std::string> last_event_id{};
  std::string body{};
  bool read_only = false;  ///< it came with the read-only token
  /// Lasts until the response is sent. The server adds a GET's answer to it, and a POST its own.
  ByteBudget::Share* answer_memory = nullptr;
};

struct HttpResponse {
  int status = 200;
  std::string content_type = "application/json";
  std::string body{};
  /// In place of `body`: gives the next chunk, or nothing at the end. It returns within about a
  /// second, with an empty chunk if need be, so that the server notices a closed connection.
  std::function<std::optional<std::string>()> stream{};
  std::string allowed_method{};  ///< for status 405
};

struct HttpRoute {
  std::string method{};
  std::string path{};
  std::string summary{};
  std::function<HttpResponse(const HttpRequest&)> handle{};
  bool needs_token = true;
  /// Its 401 carries its usual body: a page with no data in it, which asks the user for the token.
  bool asks_for_token = false;
  /// For a POST that looks at `read_only` itself. Any other POST is refused to the read-only token.
  bool takes_read_only_token = false;
};

/// `{"error": {"code": ..., "message": ...}}`.
HttpResponse error_response(int status, std::string_view code, std::string_view message);

/// The same, with the status that suits the error's code.
HttpResponse error_response(const Error& error);

/// For an answer that `answer_memory` has no room for.
Error no_room_for_answer();

/// The 403 for what the read-only token may not use, such as a command or a route.
HttpResponse read_only_refusal(std::string_view what);

}  // namespace populace
