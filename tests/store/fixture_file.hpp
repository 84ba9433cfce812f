#pragma once

#include <SQLiteCpp/Database.h>
#include <filesystem>
#include <fstream>
#include <memory>
#include <populace/sqlite_store.hpp>
#include <sstream>
#include <string>

namespace populace {

/// Makes `file` from the dump `fixtures/NAME.sql`, and opens it.
inline std::shared_ptr<Store> open_fixture(const std::string& name,
                                           const std::filesystem::path& file) {
  std::ostringstream sql;
  sql << std::ifstream{FIXTURES "/" + name + ".sql"}.rdbuf();
  SQLite::Database{file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE}.exec(sql.str());
  return open_sqlite_store(file).value();
}

}  // namespace populace
