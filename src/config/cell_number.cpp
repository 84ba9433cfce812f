#include "src/config/cell_number.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace populace {
namespace {

std::size_t leading_digits(std::string_view text) {
  return std::min(text.find_first_not_of("0123456789"), text.size());
}

/// The text without `separator`, if that cuts its whole part into threes and is no decimal mark.
std::optional<std::string> ungrouped(std::string_view text, std::string_view separator) {
  const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  const auto first_group = leading_digits(text.substr(sign));
  if (first_group == 0 || first_group > 3) {
    return std::nullopt;
  }
  std::string plain{text.substr(0, sign + first_group)};
  auto rest = text.substr(plain.size());
  while (rest.starts_with(separator) && leading_digits(rest.substr(separator.size())) == 3) {
    plain += rest.substr(separator.size(), 3);
    rest.remove_prefix(separator.size() + 3);
  }
  const bool has_decimals =
      (rest.starts_with('.') || rest.starts_with(',')) && !rest.starts_with(separator);
  const bool may_be_decimal_mark = separator == "." || separator == ",";
  if (plain.size() > sign + first_group &&
      (has_decimals || (rest.empty() && !may_be_decimal_mark))) {
    return plain.append(rest);
  }
  return std::nullopt;
}

}  // namespace

std::string plain_number(std::string text) {
  if (constexpr std::string_view minus = "\u2212"; text.starts_with(minus)) {
    text.replace(0, minus.size(), "-");
  }
  for (const auto separator :
       std::to_array<std::string_view>({",", ".", " ", "\u00A0", "\u202F", "'", "\u2019"})) {
    if (auto plain = ungrouped(text, separator)) {
      return *std::move(plain);
    }
  }
  return text;
}

}  // namespace populace
