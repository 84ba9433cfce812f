#pragma once

// The parts of CREATE TABLE and INSERT that follow the name of a wanted table.

#include "src/import/azerothcore/dump_reader.hpp"
#include "src/import/azerothcore/dump_row.hpp"
#include "src/import/azerothcore/sql_cursor.hpp"

namespace populace::azerothcore {

/// Gives `table` its columns and their defaults.
void read_table_definition(SqlCursor& sql, WantedTable& table);

/// Fills `row` with each row of the statement in turn, and hands it to `table`.
void read_table_rows(SqlCursor& sql, WantedTable& table, DumpRow& row);

}  // namespace populace::azerothcore
