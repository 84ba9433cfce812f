#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "src/import/azerothcore/dump_row.hpp"

namespace populace::azerothcore {

inline constexpr const char* dump_advice = "dump the database with mysqldump, and import that";

/// A table whose rows are wanted. The files of a dump share it.
struct WantedTable {
  std::function<void(const DumpRow&)> take_row{};
  std::vector<Cell> defaults{};  ///< a cell for each column of its CREATE TABLE
  std::optional<Origin> first_row{};
};

/// By their names, in lower case.
using WantedTables = std::map<std::string, WantedTable, std::less<>>;

/// Reads the SQL that mysqldump and its like write, and passes over the other tables. `label` names
/// the file in errors, and must outlive the rows' origins.
void read_dump(const std::filesystem::path& file, const std::string& label, WantedTables& tables,
               SourceErrors& errors);

}  // namespace populace::azerothcore
