#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

/// What a table's rows and columns are.
struct TableLayout {
  std::string_view heading{};  ///< of the rows' names, as in "kind"
  std::string_view field{};    ///< the table's name in JSON, as in "by_kind"
  std::span<const std::string_view> columns{};
};

/// Named rows, with a cell for each column.
template <class Cell>
struct Table {
  using Row = std::vector<Cell>;

  TableLayout layout{};
  std::map<std::string, Row> rows{};
  Row blank{};  ///< stands for a name that has no row

  [[nodiscard]] const Row& row(const std::string& name) const {
    const auto found = rows.find(name);
    return found != rows.end() ? found->second : blank;
  }
};

using FigureTable = Table<double>;

}  // namespace populace
