#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace populace {

inline constexpr const char* zero_byte_cause =
    "a zero byte; if the file is UTF-16, save it as UTF-8";

/// Without the spaces, tabs and carriage returns at either end.
std::string_view trimmed(std::string_view text);

/// With a newline for each carriage return that ends a line by itself, as on old Macs.
std::string with_newlines(std::string text);

/// A finite number, if that is all of the text. It may have a plus sign.
std::optional<double> parse_real(std::string_view text);

/// The number in 12 significant digits, which drops the noise that arithmetic leaves.
double without_noise(double value);

/// Whether JSON can hold the bytes as they are.
bool is_utf8(std::string_view bytes);

}  // namespace populace
