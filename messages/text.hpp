#pragma once

// Users' text in messages, and the names that users type.

#include <span>
#include <string>
#include <string_view>

namespace populace {

/// The text with control characters and invalid UTF-8 escaped, so that it is safe on a terminal.
std::string printable(std::string_view text);

/// The text in double quotes, escaped, and cut short if it is long.
std::string quote(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

/// Whether two names are equal but for letter case and underscores.
bool same_name(std::string_view a, std::string_view b);

/// `; did you mean "count"?` if one of `known` is close to `given`; else empty.
std::string did_you_mean(std::string_view given, std::span<const std::string_view> known);

}  // namespace populace
