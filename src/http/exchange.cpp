#include "src/http/exchange.hpp"

#include <boost/describe/enum_to_string.hpp>

#include "messages/json/writer.hpp"

namespace populace {
namespace {

int http_status(ErrorCode code) {
  switch (code) {
    case ErrorCode::not_found:
      return 404;
    case ErrorCode::name_taken:
    case ErrorCode::inactive_instance:
      return 409;
    case ErrorCode::limit_exceeded:
      return 422;
    case ErrorCode::unavailable:
      return 503;
    case ErrorCode::invalid_argument:
      break;
  }
  return 400;
}

}  // namespace

HttpResponse error_response(int status, std::string_view code, std::string_view message) {
  HttpResponse response{.status = status};
  JsonWriter out{response.body};
  out.open('{');
  out.field("error");
  out.open('{');
  out.field("code");
  out.string(code);
  out.field("message");
  out.string(message);
  out.close('}');
  out.close('}');
  return response;
}

HttpResponse error_response(const Error& error) {
  return error_response(http_status(error.code),
                        boost::describe::enum_to_string(error.code, "unknown"), error.message);
}

Error no_room_for_answer() {
  return {.code = ErrorCode::unavailable,
          .message = "too many large answers are waiting for slow readers; try again"};
}

HttpResponse read_only_refusal(std::string_view what) {
  return error_response(403, "forbidden",
                        "this token is read-only, and may not use " + std::string{what});
}

}  // namespace populace
