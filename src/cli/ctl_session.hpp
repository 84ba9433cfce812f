#pragma once

#include <iosfwd>
#include <populace/error.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "messages/json/parse.hpp"
#include "src/http/client.hpp"

namespace populace {

/// What the service wrote. Anything but JSON gives null, which no answer is.
Json parse_answer(std::string_view text);

/// Sends commands for `ctl`. What the service answers is checked as it is used, so each call may
/// throw `Json::exception`.
class CtlSession {
 public:
  /// With `json_out`, each failure is also written there, as the service would give it.
  CtlSession(RemoteService service, std::ostream* json_out)
      : service_{std::move(service)}, json_out_{json_out} {}

  [[nodiscard]] const RemoteService& service() const { return service_; }

  /// The answer as it came.
  [[nodiscard]] Expected<Json> post(const std::string& body) const;
  [[nodiscard]] Expected<Json> result_in(const Json& answer) const;
  /// For a failure that is not the service's.
  [[nodiscard]] tl::unexpected<Error> fail(const Error& error) const;

  [[nodiscard]] Expected<Json> ask(const Json& command) const;
  /// The last one's result, or the first error. The service judges the first command, and the rest
  /// are checked beforehand, so that a mistake in them does not leave the change half made.
  [[nodiscard]] Expected<Json> ask_in_turn(const std::vector<Json>& commands) const;
  /// The list `field` of every page of a listing, joined.
  [[nodiscard]] Expected<Json> ask_all_pages(Json command, const char* field) const;

 private:
  void show_failure(const Json& answer) const;

  RemoteService service_;
  std::ostream* json_out_;
};

}  // namespace populace
