#include "src/import/source_text.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <charconv>
#include <cmath>
#include <fmt/core.h>

namespace populace {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string with_newlines(std::string text) {
  for (auto at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    text[at] = text[at + 1] == '\n' ? '\r' : '\n';
  }
  return text;
}

std::optional<double> parse_real(std::string_view text) {
  text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
  double value = 0;
  const auto [rest, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc{} && rest == text.end() && std::isfinite(value) ? std::optional{value}
                                                                            : std::nullopt;
}

double without_noise(double value) {
  return parse_real(fmt::format("{:.12g}", value)).value_or(value);
}

bool is_utf8(std::string_view bytes) {
  // The conversion leaves out what is not valid.
  return boost::locale::conv::utf_to_utf<char>(bytes.begin(), bytes.end()) == bytes;
}

}  // namespace populace
