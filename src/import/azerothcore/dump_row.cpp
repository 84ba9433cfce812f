#include "src/import/azerothcore/dump_row.hpp"

#include <cmath>
#include <fmt/core.h>
#include <populace/limits.hpp>

#include "messages/text.hpp"
#include "src/import/source_text.hpp"

namespace populace::azerothcore {

std::string Origin::text() const { return fmt::format("{}:{}", *file, line); }

const Cell* DumpRow::find(Column column) const {
  for (const auto name : column) {
    for (const auto& cell : cells) {
      if (cell.column == name && !cell.is_null) {
        return &cell;
      }
    }
  }
  return nullptr;
}

std::int64_t DumpRow::whole(Column column, std::int64_t least, std::int64_t most,
                            std::optional<std::int64_t> fallback) const {
  const auto* cell = find(column);
  if (cell == nullptr && fallback) {
    return *fallback;
  }
  const auto value = cell == nullptr ? std::nullopt : parse_real(cell->text);
  if (value && std::trunc(*value) == *value && static_cast<double>(least) <= *value &&
      *value <= static_cast<double>(most)) {
    return static_cast<std::int64_t>(*value);
  }
  refuse(column, fmt::format("a whole number from {} to {}", least, most));
  return 0;
}

double DumpRow::real(Column column, std::optional<double> fallback) const {
  const auto* cell = find(column);
  const auto value = cell == nullptr ? fallback : parse_real(cell->text);
  if (value && std::abs(*value) <= limits::coordinate) {
    return *value;
  }
  refuse(column, "a number from -1e9 to 1e9");
  return 0;
}

void DumpRow::refuse(Column column, std::string_view expected) const {
  is_misread = true;
  const auto* cell = find(column);
  errors->add(origin.text(), cell == nullptr
                                 ? fmt::format("{}.{} is required", table, *column.begin())
                                 : fmt::format("{}.{} must be {}, but is {}", table, cell->column,
                                               expected, quote(cell->text)));
}

}  // namespace populace::azerothcore
