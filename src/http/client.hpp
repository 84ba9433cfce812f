#pragma once

#include <cstdio>
#include <populace/error.hpp>
#include <string>

namespace populace {

struct RemoteService {
  std::string url{};    ///< `http://HOST:PORT`, or the `https` address of a proxy
  std::string token{};  ///< may be empty
};

/// Posts to /v1/commands, and gives the answer's body whatever its status.
Expected<std::string> post_commands(const RemoteService& service, const std::string& body);

/// Writes the service's backup to `file`. The result is the body of a refusal, or else empty.
Expected<std::string> download_backup(const RemoteService& service, std::FILE* file);

}  // namespace populace
