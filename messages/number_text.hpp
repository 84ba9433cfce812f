#pragma once

// std::from_chars for a view, whose iterators need not be the pointers that it takes.

#include <charconv>
#include <optional>
#include <string_view>
#include <system_error>

namespace populace {

/// Takes a number off the front of `text`. `format` is a base or a `std::chars_format`.
template <class Number, class... Format>
std::optional<Number> take_leading_number(std::string_view& text, Format... format) {
  Number value{};
  const char* const begin = text.data();
  const auto [rest, error] = std::from_chars(begin, begin + text.size(), value, format...);
  text.remove_prefix(rest - begin);
  return error == std::errc{} ? std::optional{value} : std::nullopt;
}

/// The number that is all of `text`.
template <class Number, class... Format>
std::optional<Number> number_from_text(std::string_view text, Format... format) {
  const auto value = take_leading_number<Number>(text, format...);
  return text.empty() ? value : std::nullopt;
}

}  // namespace populace
