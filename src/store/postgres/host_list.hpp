#pragma once

#include <cstddef>
#include <optional>
#include <populace/time.hpp>
#include <string>

struct pg_conn;

namespace populace::postgres {

/// The hosts that a connection may try, from its address, the environment or a service file.
/// Without blocking, libpq never gives up on a silent one, so the caller starts again from another.
struct HostList {
  static HostList of(pg_conn& connection);

  [[nodiscard]] std::size_t size() const;
  /// The same hosts, with those before `first` at the end.
  [[nodiscard]] HostList starting_from(std::size_t first) const;

  // Each is libpq's option of that name: a list with commas, or empty.
  std::string host{};
  std::string hostaddr{};
  std::string port{};
  std::optional<Duration> connect_timeout{};
};

}  // namespace populace::postgres
