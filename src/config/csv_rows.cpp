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

const std::vector<std::string>& CsvRows::cells(char separator) {
  // CSV has no escape character: a backslash is just text.
  boost::escaped_list_separator<char> split{"", std::string(1, separator),
                                            quote_ == Quote::stray ? "" : "\""};
  cells_.clear();
  const auto* next_cell = row_.begin();
  for (std::string cell; split(next_cell, row_.end(), cell);) {
    constexpr std::string_view spaces = " \t\r\n";
    cell.erase(cell.find_last_not_of(spaces) + 1);
    cell.erase(0, cell.find_first_not_of(spaces));
    cells_.push_back(cell);
  }
  return cells_;
}

}  // namespace populace
