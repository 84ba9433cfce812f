#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <populace/cluster_options.hpp>
#include <populace/error.hpp>
#include <populace/time.hpp>
#include <string>
#include <vector>

#include "src/cli/console.hpp"
#include "src/cluster/endpoint.hpp"
#include "src/http/logging.hpp"

namespace populace {

struct ServeArguments {
  std::string world{};
  std::string state = "populace.db";
  bool drops_jobs = false;
  Endpoint listen{};
  bool demo = false;
  std::optional<Duration> lifetime{};
  std::optional<Duration> length{};
  std::optional<std::size_t> threads{};
  std::optional<std::filesystem::path> token_file{};
  std::optional<std::filesystem::path> read_only_token_file{};
  std::size_t max_connections = 256;
  std::optional<Duration> world_timeout{};
  LogFormat log_format = LogFormat::text;
  LogLevel log_level = LogLevel::info;
  std::optional<Endpoint> cluster_listen{};  ///< makes it a node
  std::optional<Endpoint> cluster_advertise{};
  std::vector<std::string> zones{};
  std::optional<Duration> lease{};
  TlsFiles tls{};
};

/// Such a state is never quoted, as it may hold a password.
bool is_postgres(const std::string& state);

/// SQLite refuses a foreign file as its database, but deletes one that has a side file's name. This
/// fails if one of `inputs` has.
Expected<void> check_side_files(const std::string& state,
                                const std::vector<std::filesystem::path>& inputs);

/// Whether an argument other than that of `--state` has a password, which an error would quote.
bool has_stray_password(const std::vector<std::string>& arguments);

/// `populace serve`. It takes over SIGHUP, SIGINT and SIGTERM for the rest of the process. With
/// logs as JSON, the message of a failure goes there instead.
Expected<void> run_serve(const ServeArguments& arguments, const Console& console);

}  // namespace populace
