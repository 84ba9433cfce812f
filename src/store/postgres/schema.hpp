#pragma once

#include "src/store/postgres/connection.hpp"

namespace populace::postgres {

/// Makes the schema if there is none, and fails if it is not of this program's format.
void open_schema(Connection& connection);

}  // namespace populace::postgres
