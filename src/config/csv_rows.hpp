#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

/// The rows of a table in text, which may have line breaks inside quotes.
class CsvRows {
 public:
  explicit CsvRows(std::string_view text) : rest_(text) {}

  /// Moves to the next row. False at the end.
  bool next();

  /// The row's cells, without their quotes and outer spaces. They last until the next call.
  const std::vector<std::string>& cells(char separator);

  /// On which the row begins, from 1.
  [[nodiscard]] std::size_t line() const { return line_; }

  /// Whether a quoted cell runs on to the end of the text.
  [[nodiscard]] bool unclosed() const { return quote_ == Quote::around_cell; }

 private:
  enum class Quote : char { none, around_cell, stray };

  void toggle_quote(std::size_t offset);
  void add_cell(std::string_view text);

  std::string_view rest_;
  std::string_view row_;
  std::vector<std::string> cells_;
  std::size_t line_ = 0;
  std::size_t next_line_ = 1;
  Quote quote_ = Quote::none;
};

}  // namespace populace
