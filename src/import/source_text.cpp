#include "src/import/source_text.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

namespace populace {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string with_newlines(std::string text) {
  for (auto at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    text[at] = text[at + 1] == '\n' ? '\r' : '\n';
  }
  return text;
}

bool is_utf8(std::string_view bytes) {
  // The conversion leaves out what is not valid.
  return boost::locale::conv::utf_to_utf<char>(bytes.begin(), bytes.end()) == bytes;
}

}  // namespace populace
