#pragma once

#include <memory>
#include <populace/error.hpp>
#include <populace/store.hpp>
#include <string>

namespace populace {

/// A store in the schema `populace` of a database, for one node. The schema is made if it is
/// missing; one that is something else or of a newer format is refused and left as it is. `url` is
/// anything that libpq takes, and is never part of an error. Link `populace::postgres`.
Expected<std::shared_ptr<Store>> open_postgres_store(const std::string& url);

}  // namespace populace
