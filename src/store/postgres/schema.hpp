#pragma once

#include "src/store/postgres/connection.hpp"

namespace populace::postgres {

/// After its last commit, a writer's row stays for at least this long.
inline constexpr std::chrono::days writers_kept_for{30};

/// Makes what is missing of the schema, and fails if it is another program's or of a newer format.
void open_schema(Connection& connection);
/// Fails if the state is of a newer format.
void check_format(Connection& connection);

}  // namespace populace::postgres
