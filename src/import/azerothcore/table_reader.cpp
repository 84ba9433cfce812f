#include "src/import/azerothcore/table_reader.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <utility>

#include "messages/text.hpp"

namespace populace::azerothcore {
namespace {

constexpr std::size_t most_columns = 4096;  ///< as in MySQL

/// False if there is none.
bool read_literal(SqlCursor& sql, Cell& cell) {
  cell.text.assign(sql.accept('-') ? "-" : "");
  sql.accept('+');
  if (sql.token().kind == TokenKind::word) {
    if (sql.is_one_of({"null", "true", "false"})) {
      cell.is_null = sql.is_word("null");
      cell.text += sql.is_word("true") ? '1' : '0';
      sql.advance();
      return true;
    }
    sql.advance_if(sql.token().text.starts_with('_') ||
                   sql.is_one_of({"b", "n", "x"}));  // as in _utf8'text'
  }
  cell.is_null = sql.token().kind != TokenKind::number && sql.token().kind != TokenKind::string;
  cell.text += sql.token().text;
  return sql.advance_if(!cell.is_null);
}

/// Reads up to the next column, and gives `cell` the default.
void read_definition(SqlCursor& sql, Cell& cell) {
  for (int depth = 0;
       !sql.at_statement_end() && (depth > 0 || !(sql.is_symbol(',') || sql.is_symbol(')')));) {
    if (sql.accept({"default"})) {
      read_literal(sql, cell);
    } else {
      depth += (sql.is_symbol('(') ? 1 : 0) - (sql.is_symbol(')') ? 1 : 0);
      sql.advance();
    }
  }
}

/// Gives `row` its cells, with their defaults. Answers how many of them the statement fills,
/// which come first, or 0 after an error.
std::size_t read_columns(SqlCursor& sql, const WantedTable& table, DumpRow& row) {
  row.cells = table.defaults;
  if (!sql.accept('(')) {
    if (row.cells.empty()) {
      sql.fail(
          fmt::format("the columns of {} are unknown: give the file with its CREATE TABLE "
                      "first, or dump with --complete-insert",
                      row.table));
    }
    return row.cells.size();
  }
  std::size_t width = 0;
  do {
    auto name = sql.read_name();
    auto cell = std::ranges::find(row.cells, name, &Cell::column);
    if (cell == row.cells.end()) {
      cell = row.cells.insert(cell, {.column = std::move(name)});
    } else if (cell < row.cells.begin() + static_cast<std::ptrdiff_t>(width)) {
      sql.fail(fmt::format("the column {} is named twice", quote(name)));
      return 0;
    }
    std::swap(*cell, row.cells[width++]);
  } while (width < most_columns && sql.accept(','));
  if (!sql.accept(')')) {
    sql.expected("the end of the columns");
    return 0;
  }
  return width;
}

void refuse_value(SqlCursor& sql) {
  if (sql.at_statement_end() || sql.token().kind == TokenKind::string ||
      sql.token().kind == TokenKind::number || sql.is_symbol(',') || sql.is_symbol(')')) {
    sql.expected("values with a comma between them");
    return;
  }
  const bool is_variable = sql.is_symbol('@');
  sql.advance();  // a NULL that the file's end has cut short is no expression
  sql.refuse_script(is_variable ? "a variable in a row" : "an expression in a row");
}

bool read_row(SqlCursor& sql, DumpRow& row, const std::vector<Cell>& defaults, std::size_t width) {
  row.origin = sql.here();
  row.is_misread = false;
  if (!sql.accept('(')) {
    sql.expected("a row");
    return false;
  }
  std::size_t count = 0;
  Cell surplus;
  do {
    auto& cell = count < width ? row.cells[count] : surplus;
    if (sql.accept({"default"})) {
      cell = defaults[std::min(count, width - 1)];
    } else if (!read_literal(sql, cell)) {
      refuse_value(sql);
      return false;
    }
    ++count;
  } while (sql.accept(','));
  if (!sql.accept(')')) {
    refuse_value(sql);
    return false;
  }
  if (count != width) {
    sql.errors().add(row.origin.text(), fmt::format("a row of {} must have {} values, but has {}",
                                                    row.table, width, count));
  }
  return count == width;
}

}  // namespace

void read_table_definition(SqlCursor& sql, WantedTable& table) {
  if (!sql.accept('(')) {
    sql.refuse_script("a CREATE TABLE without columns");
    return;
  }
  table.defaults.clear();
  do {
    const bool is_column = !sql.at_key();
    Cell cell{.column = is_column ? sql.read_name() : ""};
    read_definition(sql, cell);
    if (is_column) {
      table.defaults.push_back(std::move(cell));
    }
  } while (table.defaults.size() < most_columns && sql.accept(','));
  if (!sql.is_symbol(')')) {
    sql.expected("the end of the columns");
  }
}

void read_table_rows(SqlCursor& sql, WantedTable& table, DumpRow& row) {
  const auto width = read_columns(sql, table, row);
  if (width == 0) {
    return;
  }
  if (!sql.accept({"values", "value"})) {
    sql.refuse_script("an INSERT without VALUES");
    return;
  }
  const auto defaults = row.cells;
  do {
    if (!read_row(sql, row, defaults, width)) {
      return;
    }
    table.first_row = table.first_row.value_or(row.origin);
    table.take_row(row);
  } while (!sql.errors().full() && sql.accept(','));
  if (sql.is_one_of({"on", "as"})) {
    sql.refuse_script("ON DUPLICATE KEY UPDATE");
  } else if (!sql.at_statement_end()) {
    sql.expected("a comma or the statement's end");
  }
}

}  // namespace populace::azerothcore
