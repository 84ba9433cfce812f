#include "src/config/buildings_file.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cmath>
#include <fmt/core.h>
#include <optional>
#include <span>
#include <utility>

#include "messages/number_text.hpp"
#include "messages/text.hpp"
#include "src/config/cell_number.hpp"
#include "src/config/csv_rows.hpp"
#include "src/config/json_file.hpp"
#include "src/config/read_file.hpp"

namespace populace {
namespace {

using Cells = std::span<const std::string>;

std::optional<double> parse_cell(std::string text) {
  std::ranges::replace(text, ',', '.');
  const auto digits =
      std::string_view{text}.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
  return number_from_text<double>(digits);
}

/// As in 1,234, but not in 0,234 or 1234,567.
bool could_mark_thousands(std::string_view text) {
  const auto comma = text.find(',');
  const auto first_digit = text.find_first_not_of("+-");
  return text.size() == comma + 4 && comma > first_digit && comma - first_digit <= 3 &&
         text[first_digit] != '0';
}

bool all_blank(Cells cells) { return std::ranges::all_of(cells, &std::string::empty); }

class BuildingTable {
 public:
  explicit BuildingTable(std::string_view text) : rows_(text) {}

  std::vector<Building> read() {
    std::vector<Building> buildings;
    if (!find_header()) {
      return buildings;
    }
    while (problems_.size() < most_bad_rows && rows_.next()) {
      if (const Cells cells = rows_.cells(separator_); !all_blank(cells) && fits_header(cells)) {
        check_for_totals(cells, buildings.emplace_back(building_in(cells)));
      }
    }
    if (rows_.next()) {
      fail("the rest is not checked");
    }
    check_decimal_marks();
    return buildings;
  }

  [[nodiscard]] const Problems& problems() const { return problems_; }

 private:
  static constexpr std::size_t most_bad_rows = 20;
  static constexpr std::size_t absent = std::string_view::npos;

  /// The first number of some form.
  struct Occurrence {
    std::size_t line = 0;
    std::string text{};
  };

  void fail(std::string cause) { fail_at(rows_.line(), std::move(cause)); }

  void fail_at(std::size_t line, std::string cause) {
    problems_.push_back({.path = fmt::format("line {}", line), .cause = std::move(cause)});
  }

  static std::size_t column_of(Cells header, std::string_view name) {
    const auto found =
        std::ranges::find_if(header, [&](const auto& cell) { return same_name(cell, name); });
    return found == header.end() ? absent : found - header.begin();
  }

  void adopt_header(Cells header, char separator) {
    separator_ = separator;
    columns_ = header.size();
    const auto only_column = [&](std::string_view name) {
      const auto column = column_of(header, name);
      if (column != absent && column_of(header.subspan(column + 1), name) != absent) {
        fail(fmt::format("the header names the column {} twice", name));
      }
      return column;
    };
    x_ = only_column("x");
    z_ = only_column("z");
    radius_ = only_column("radius");
  }

  /// Passes over titles and blank lines, but never over what could be a building.
  bool find_header() {
    std::size_t first_line = 0;
    for (bool numbers = false; !numbers && rows_.next();) {
      for (const char separator : {',', ';', '\t'}) {
        const Cells cells = rows_.cells(separator);
        if (column_of(cells, "x") != absent && column_of(cells, "z") != absent) {
          adopt_header(cells, separator);
          return problems_.empty();
        }
        first_line = first_line == 0 && !all_blank(cells) ? rows_.line() : first_line;
        numbers = numbers || std::ranges::count_if(cells, [](const auto& cell) {
                               return parse_cell(plain_number(cell)).has_value();
                             }) >= 2;
      }
    }
    fail_at(std::max<std::size_t>(first_line, 1),
            "a header must name the columns x and z, separated by commas, semicolons or tabs");
    return false;
  }

  bool fits_header(Cells cells) {
    if (rows_.unclosed()) {
      fail("a quote is opened and never closed");
      return false;
    }
    if (cells.size() > columns_ && !all_blank(cells.subspan(columns_))) {
      fail(fmt::format("has {} cells, but the header has {}", cells.size(), columns_));
      return false;
    }
    return true;
  }

  Building building_in(Cells cells) {
    const bool has_radius = radius_ < cells.size() && !cells[radius_].empty();
    return {.x = number_in(cells, x_, "x", -limits::coordinate),
            .z = number_in(cells, z_, "z", -limits::coordinate),
            .radius = has_radius ? number_in(cells, radius_, "radius", 0) : 0};
  }

  double number_in(Cells cells, std::size_t column, std::string_view name, double least) {
    if (column >= cells.size() || cells[column].empty()) {
      fail(fmt::format("{} is missing", name));
      return 0;
    }
    const auto text = plain_number(cells[column]);
    if (const auto value = parse_cell(text);
        value && least <= *value && *value <= limits::coordinate) {
      note_decimal_mark(text);
      return *value;
    }
    fail(fmt::format("{} must be a number from {} to {}, but is {}", name, least,
                     limits::coordinate, quote(cells[column])));
    return 0;
  }

  /// Both the label and the sums must fit, since a building may also be called Total.
  void check_for_totals(Cells cells, const Building& building) {
    const auto near = [](double a, double b) { return std::abs(a - b) < std::abs(b) / 1000; };
    const auto is_label = [](const std::string& cell) {
      return boost::icontains(cell, "total") || boost::istarts_with(cell, "sum");
    };
    if (near(building.x, sum_.x) && near(building.z, sum_.z) &&
        std::ranges::any_of(cells, is_label)) {
      fail("holds the totals of the rows above, not a building; remove it");
    }
    sum_ = {.x = sum_.x + building.x, .z = sum_.z + building.z};
  }

  void note_decimal_mark(const std::string& text) {
    const auto mark = std::min(text.find('.'), text.find(','));
    if (mark == std::string::npos) {
      return;
    }
    auto& first = text[mark] == ',' ? first_comma_ : first_point_;
    if (!first) {
      first = {.line = rows_.line(), .text = text};
    }
    comma_is_decimal_ = comma_is_decimal_ || (text[mark] == ',' && !could_mark_thousands(text));
  }

  /// A comma is a decimal mark only if the file as a whole leaves no doubt.
  void check_decimal_marks() {
    if (first_comma_ && first_point_) {
      fail_at(
          first_comma_->line,
          fmt::format("{} has a comma, but {} on line {} has a point; use one decimal mark "
                      "and no thousands separator",
                      quote(first_comma_->text), quote(first_point_->text), first_point_->line));
    } else if (first_comma_ && !comma_is_decimal_) {
      fail_at(first_comma_->line,
              fmt::format("the comma in {} could mark decimals or thousands; use a decimal point "
                          "and no thousands separator",
                          quote(first_comma_->text)));
    }
  }

  CsvRows rows_;
  char separator_ = ',';
  std::size_t columns_ = 0;
  std::size_t x_ = absent;
  std::size_t z_ = absent;
  std::size_t radius_ = absent;
  std::optional<Occurrence> first_comma_;
  std::optional<Occurrence> first_point_;
  bool comma_is_decimal_ = false;
  Vec2 sum_;
  Problems problems_;
};

}  // namespace

Expected<std::vector<Building>> load_buildings(const std::filesystem::path& file) {
  const auto bytes = read_file(file);
  if (!bytes) {
    return tl::unexpected{bytes.error()};
  }
  const auto text = without_byte_order_mark(*bytes);
  if (text.find('\0') != std::string_view::npos) {
    return file_failure(file, "is not plain text (UTF-16, or a workbook?); save it as UTF-8 CSV");
  }
  BuildingTable table{text};
  auto buildings = table.read();
  if (!table.problems().empty()) {
    return tl::unexpected{to_error(file, table.problems())};
  }
  return buildings;
}

}  // namespace populace
