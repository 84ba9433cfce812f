#include "src/config/csv_rows.hpp"

#include <algorithm>
#include <boost/tokenizer.hpp>

namespace populace {

void CsvRows::toggle_quote(std::size_t offset) {
  if (quote_ != Quote::none) {
    quote_ = Quote::none;
  } else if (offset == 0 ||
             std::string_view{",;\t\""}.find(rest_[offset - 1]) != std::string_view::npos) {
    quote_ = Quote::around_cell;
  } else {
    quote_ = Quote::stray;  // as in 5" pipe, which must not swallow the rows below
  }
}

bool CsvRows::next() {
  if (rest_.empty()) {
    return false;
  }
  line_ = next_line_;
  quote_ = Quote::none;
  std::size_t end = 0;
  for (; end < rest_.size(); ++end) {
    const char c = rest_[end];
    if (c == '"') {
      toggle_quote(end);
    } else if (c == '\n' || (c == '\r' && !rest_.substr(end).starts_with("\r\n"))) {
      ++next_line_;
      if (quote_ != Quote::around_cell) {
        break;
      }
    }
  }
  row_ = rest_.substr(0, end);
  rest_.remove_prefix(std::min(end + 1, rest_.size()));
  return true;
}

void CsvRows::add_cell(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  cells_.emplace_back(text.substr(0, text.find_last_not_of(spaces) + 1));
}

const std::vector<std::string>& CsvRows::cells(char separator) {
  cells_.clear();
  if (quote_ == Quote::stray || row_.find('"') == std::string_view::npos) {
    for (std::size_t start = 0; start <= row_.size();) {
      const auto cell = row_.substr(start, row_.find(separator, start) - start);
      add_cell(cell);
      start += cell.size() + 1;
    }
    return cells_;
  }
  // CSV has no escape character: a backslash is just text.
  boost::escaped_list_separator<char> split{"", std::string(1, separator), "\""};
  const auto* next_cell = row_.begin();
  for (std::string cell; split(next_cell, row_.end(), cell);) {
    add_cell(cell);
  }
  return cells_;
}

}  // namespace populace
