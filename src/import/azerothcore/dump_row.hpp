#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/import/source_errors.hpp"

namespace populace::azerothcore {

/// A line of a dump. It is small, as every row has one.
struct Origin {
  const std::string* file = nullptr;  ///< its label
  std::size_t line = 0;

  /// "FILE:LINE".
  [[nodiscard]] std::string text() const;
};

/// What a statement does with a row whose key is taken.
enum class OnDuplicate : std::uint8_t { fail, ignore, replace };

struct Cell {
  std::string column{};  ///< in lower case
  bool is_null = true;
  std::string text{};
};

/// A row of an INSERT, with the defaults of the columns that it leaves out. Reading a cell as what
/// it is not reports that, and answers a stand-in.
struct DumpRow {
  /// The names that one column has had, in lower case.
  using Column = std::initializer_list<std::string_view>;

  SourceErrors* errors = nullptr;
  std::string table{};  ///< in lower case
  OnDuplicate on_duplicate = OnDuplicate::fail;
  Origin origin{};
  std::vector<Cell> cells{};
  mutable bool is_misread = false;  ///< a stand-in was answered

  /// Null if the table has no such column, or the cell is NULL.
  [[nodiscard]] const Cell* find(Column column) const;

  /// Without a `fallback`, the cell is required.
  [[nodiscard]] std::int64_t whole(Column column, std::int64_t least, std::int64_t most,
                                   std::optional<std::int64_t> fallback = {}) const;
  /// Within the limit on coordinates.
  [[nodiscard]] double real(Column column, std::optional<double> fallback = {}) const;

  /// Reports "TABLE.COLUMN must be EXPECTED, but is ...", or that it is required.
  void refuse(Column column, std::string_view expected) const;
};

}  // namespace populace::azerothcore
