#pragma once

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "src/store/postgres/connection.hpp"

namespace populace {

/// The URL of the server that scripts/postgres.py has started, with populace's schema dropped.
inline std::string empty_database() {
  const auto* url = std::getenv("POPULACE_DATABASE");
  if (url == nullptr) {
    throw std::runtime_error{"run this test under scripts/postgres.py"};
  }
  postgres::Connection{{.url = url}}.run_script("DROP SCHEMA IF EXISTS populace CASCADE");
  return url;
}

}  // namespace populace
