#pragma once

// A table for a terminal, a spreadsheet or a program. Another type of cell than a number brings its
// own `figure_words`, `csv_headings` and `csv_fields`.

#include <string>
#include <string_view>
#include <vector>

#include "messages/json/write.hpp"
#include "src/simulate/table.hpp"
#include "src/simulate/wording.hpp"

namespace populace {

/// In quotes, and behind an apostrophe if a spreadsheet would take it for a formula, or alter it
/// as a number or a date.
std::string csv_text(std::string_view text);

// Each of these is one or more fields, with a comma before each.
std::string csv_headings(std::string_view column, double cell);
std::string csv_fields(double cell);

template <class Cell>
std::string table_text(const Table<Cell>& table) {
  std::vector<TextRow> lines{{std::string{table.layout.heading}}};
  lines.front().insert(lines.front().end(), table.layout.columns.begin(),
                       table.layout.columns.end());
  for (const auto& [name, cells] : table.rows) {
    auto& line = lines.emplace_back(TextRow{row_label(name)});
    for (const auto& cell : cells) {
      line.push_back(figure_words(cell));
    }
  }
  return aligned(lines);
}

template <class Cell>
std::string table_csv(const Table<Cell>& table) {
  std::string text{table.layout.heading};
  for (const auto column : table.layout.columns) {
    text += csv_headings(column, Cell{});
  }
  text += '\n';
  for (const auto& [name, cells] : table.rows) {
    text += csv_text(name);
    for (const auto& cell : cells) {
      text += csv_fields(cell);
    }
    text += '\n';
  }
  return text;
}

/// An object of rows by name, each an object of cells by column.
template <class Cell>
void write_json(JsonWriter& out, const Table<Cell>& table) {
  out.open('{');
  for (const auto& [name, cells] : table.rows) {
    out.key(name);
    out.open('{');
    for (std::size_t column = 0; column < cells.size(); ++column) {
      out.field(table.layout.columns[column]);
      write_json(out, cells[column]);
    }
    out.close('}');
  }
  out.close('}');
}

template <class Cell>
void write_table_field(JsonWriter& out, const Table<Cell>& table) {
  out.field(table.layout.field);
  write_json(out, table);
}

}  // namespace populace
