#include "messages/text.hpp"

#include <algorithm>
#include <cstddef>
#include <fmt/format.h>
#include <numeric>
#include <vector>

namespace populace {
namespace {

constexpr std::size_t longest_quote = 80;

char ascii_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::string folded_name(std::string_view name) {
  std::string folded;
  for (const char c : name) {
    if (c != '_') {
      folded += ascii_lower(c);
    }
  }
  return folded;
}

/// The fewest insertions, deletions, changes and swaps of neighbours that make `a` into `b`.
std::size_t typos_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::string escaped_in_quotes(std::string_view text) {
  // fmt 9 mishandles a broken UTF-8 sequence near the end of a string, so it gets room there.
  constexpr std::string_view room = "    ";
  auto escaped = fmt::format("{:?}", std::string{text}.append(room));
  return escaped.erase(escaped.size() - room.size() - 1, room.size());
}

}  // namespace

std::string printable(std::string_view text) {
  const auto escaped = escaped_in_quotes(text);
  std::string plain;
  for (std::size_t i = 1; i + 1 < escaped.size(); ++i) {
    if (escaped[i] == '\\' && (escaped[i + 1] == '"' || escaped[i + 1] == '\\')) {
      ++i;
    }
    plain += escaped[i];
  }
  return plain;
}

std::string quote(std::string_view text) {
  return escaped_in_quotes(text.substr(0, longest_quote)) +
         (text.size() > longest_quote ? "..." : "");
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

bool same_name(std::string_view a, std::string_view b) {
  std::size_t i = 0;
  std::size_t j = 0;
  while (true) {
    while (i < a.size() && a[i] == '_') {
      ++i;
    }
    while (j < b.size() && b[j] == '_') {
      ++j;
    }
    if (i == a.size() || j == b.size()) {
      return i == a.size() && j == b.size();
    }
    if (ascii_lower(a[i++]) != ascii_lower(b[j++])) {
      return false;
    }
  }
}

std::string did_you_mean(std::string_view given, std::span<const std::string_view> known) {
  if (given.size() > longest_quote) {
    return {};
  }
  const auto typed = folded_name(given);
  const auto allowed = std::min<std::size_t>((typed.size() + 1) / 3, 3);
  std::string_view best;
  auto fewest = std::string_view::npos;
  for (const auto name : known) {
    const auto meant = folded_name(name.substr(0, longest_quote));
    const auto typos = typos_between(typed, meant);
    const bool cut_short = typed.size() >= 4 && meant.starts_with(typed);
    if (typos < fewest && (typos <= allowed || cut_short)) {
      best = name;
      fewest = typos;
    }
  }
  return best.empty() ? "" : fmt::format("; did you mean {}?", quote(best));
}

}  // namespace populace
