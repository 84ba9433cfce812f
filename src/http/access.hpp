#pragma once

// Who may talk to the server.

#include <filesystem>
#include <optional>
#include <populace/error.hpp>
#include <string>

#include "messages/endpoint.hpp"
#include "src/http/exchange.hpp"

namespace populace {

/// The token in `file`, or else in POPULACE_TOKEN; empty if there is neither. No error quotes it.
Expected<std::string> load_token(const std::optional<std::filesystem::path>& file);

/// The headers that say where a request comes from.
struct Credentials {
  std::optional<std::string> host{};
  std::optional<std::string> origin{};
  std::optional<std::string> authorization{};
};

class AccessRules {
 public:
  /// Fails without a token, unless `listen` is on loopback.
  static Expected<AccessRules> make(const Endpoint& listen, std::string token);

  /// The refusal, if the request is not let in.
  [[nodiscard]] std::optional<HttpResponse> check(const Credentials& given, bool needs_token) const;

 private:
  AccessRules(bool on_loopback, std::string token);

  bool on_loopback_;
  std::string token_;
};

}  // namespace populace
