#pragma once

// Who may talk to the server.

#include <filesystem>
#include <optional>
#include <populace/error.hpp>
#include <string>

#include "src/cluster/endpoint.hpp"
#include "src/http/exchange.hpp"

namespace populace {

/// The token in `file`, or else in POPULACE_TOKEN; empty if there is neither. No error quotes it.
Expected<std::string> load_token(const std::optional<std::filesystem::path>& file);

/// The headers that say where a request comes from.
struct Credentials {
  std::optional<std::string> host{};
  std::optional<std::string> origin{};
  std::optional<std::string> authorization{};
  std::optional<std::string> fetch_site{};  ///< Sec-Fetch-Site
};

class AccessRules {
 public:
  /// Fails without a token, unless `listen` is on loopback and there is no read-only one.
  static Expected<AccessRules> make(const Endpoint& listen, std::string token,
                                    std::string read_only_token = {});

  /// The refusal, if the request is not let in.
  [[nodiscard]] std::optional<HttpResponse> check(const Credentials& given, bool needs_token) const;
  [[nodiscard]] bool is_read_only(const Credentials& given) const;

 private:
  AccessRules(bool on_loopback, std::string token, std::string read_only_token);

  bool on_loopback_;
  std::string token_;
  std::string read_only_token_;
};

}  // namespace populace
