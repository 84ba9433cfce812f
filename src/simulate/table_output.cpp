#include "src/simulate/table_output.hpp"

#include <fmt/core.h>

namespace populace {
namespace {

bool is_read_as_text(std::string_view text) {
  constexpr auto none = std::string_view::npos;
  constexpr std::string_view digits = "0123456789";
  constexpr std::size_t exact_digits = 11;  // more are shown with an exponent
  const auto first = text.find_first_not_of(' ');
  if (first == none) {
    return true;
  }
  if (std::string_view{"=+-@\t\r\n'"}.find(text[first]) != none) {
    return false;
  }
  if (text.find_first_not_of(digits) == none) {
    return text.size() == 1 ||
           (text.front() != '0' && text.size() <= exact_digits);  // it shows as it is
  }
  return text.find_first_of(digits) == none ||
         text.find_first_not_of("0123456789 .,:/-+%eE") != none;
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string field = is_read_as_text(text) ? "\"" : "\"'";
  for (const char letter : text) {
    field.append(letter == '"' ? 2 : 1, letter);
  }
  return field + '"';
}

std::string csv_headings(std::string_view column, double /*cell*/) {
  return fmt::format(",{}", column);
}

std::string csv_fields(double cell) { return ',' + json_text(cell); }

}  // namespace populace
