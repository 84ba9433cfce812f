#include "src/import/rathena/declarations.hpp"

#include <algorithm>
#include <array>

#include "messages/text.hpp"
#include "src/import/line_index.hpp"
#include "src/import/source_errors.hpp"
#include "src/import/source_text.hpp"

namespace populace::rathena {
namespace {

constexpr auto keywords = std::to_array<std::string_view>(
    {"monster", "boss_monster", "miniboss_monster", "script", "duplicate", "mapflag", "warp",
     "warp2", "shop", "cashshop", "itemshop", "marketshop", "pointshop"});

/// Some keywords take an argument, as in `duplicate(Guard)`.
bool is_keyword(std::string_view given, std::string_view keyword) {
  return same_name(given.substr(0, given.find('(')), keyword);
}

/// Empty if it may be a fork's own declaration. A spawn with a slip in it must not pass for one.
std::string unknown_keyword_error(const Declaration& entry, bool has_body) {
  constexpr auto spawns = std::to_array<std::string_view>({"monster", "boss_monster"});
  const auto word = entry.keyword.substr(0, entry.keyword.find('('));
  if (word.empty() || word.find_first_of(" ,") != std::string_view::npos ||
      is_keyword(entry.name, spawns[0]) || is_keyword(entry.name, spawns[1]) ||
      (entry.values.empty() && !has_body)) {
    return "is no declaration: its columns must be separated by single tabs";
  }
  const auto hint = did_you_mean(word, spawns);
  return hint.empty() ? "" : "unknown declaration " + quote(entry.keyword) + hint;
}

class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_{text} {}

  std::vector<Declaration> scan() && {
    while (!rest_.empty() && errors_ < SourceErrors::max_total) {
      if (skip_comment()) {
        continue;
      }
      if (std::string_view{" \t\r\n\f\v"}.find(rest_.front()) != std::string_view::npos) {
        advance(1);
      } else {
        read_declaration();
      }
    }
    return std::move(found_);
  }

 private:
  void read_declaration() {
    Declaration entry{.line = line_, .place = column(), .keyword = column(), .name = column()};
    const bool is_script = is_keyword(entry.keyword, "script");
    const bool is_known = entry.is_known();
    entry.values = values(is_script || !is_known);
    const bool has_body = rest_.starts_with('{');
    if (!is_known) {
      entry.error = unknown_keyword_error(entry, has_body);
    }
    if ((is_script || has_body) && !skip_body()) {
      entry.error = "the script needs a body from a { on this line to a matching }";
    }
    errors_ += entry.error.empty() ? 0 : 1;
    found_.push_back(std::move(entry));
  }

  std::string_view column() {
    const auto text = rest_.substr(0, rest_.find_first_of("\t\n"));
    advance(text.size());
    if (rest_.starts_with('\t')) {
      advance(1);
    }
    return trimmed(text);
  }

  /// Reads to the end of the line, or to the body of a script, and answers what precedes a comment.
  std::string_view values(bool until_body) {
    const auto start = rest_;
    auto length = std::string_view::npos;
    while (!rest_.empty() && rest_.front() != '\n' && (!until_body || rest_.front() != '{')) {
      const auto offset = start.size() - rest_.size();
      if (skip_comment()) {
        length = std::min(length, offset);
      } else {
        skip_token();
      }
    }
    return trimmed(start.substr(0, std::min(length, start.size() - rest_.size())));
  }

  bool skip_body() {
    if (!rest_.starts_with('{')) {
      return false;
    }
    std::size_t depth = 0;
    while (!rest_.empty()) {
      if (skip_comment()) {
        continue;
      }
      const char first = rest_.front();
      skip_token();
      if (first == '{') {
        ++depth;
      } else if (first == '}' && --depth == 0) {
        return true;
      }
    }
    return false;
  }

  bool skip_comment() {
    if (rest_.starts_with("//")) {
      advance(rest_.find('\n'));
      return true;
    }
    if (!rest_.starts_with("/*")) {
      return false;
    }
    const auto end = rest_.find("*/", 2);
    if (end == std::string_view::npos) {
      found_.push_back({.line = line_, .error = "the comment that begins here never ends"});
    }
    advance(std::min(end, rest_.size()) + 2);
    return true;
  }

  /// Passes one character, or a whole string. A string ends with its line at the latest.
  void skip_token() {
    std::size_t length = 1;
    for (bool in_string = rest_.front() == '"', escaped = false;
         in_string && length < rest_.size() && rest_[length] != '\n'; ++length) {
      in_string = escaped || rest_[length] != '"';
      escaped = !escaped && rest_[length] == '\\';
    }
    advance(length);
  }

  void advance(std::size_t length) {
    const auto passed = rest_.substr(0, length);
    line_ += std::ranges::count(passed, '\n');
    rest_.remove_prefix(passed.size());
  }

  std::string_view rest_;
  std::size_t line_ = 1;
  std::size_t errors_ = 0;
  std::vector<Declaration> found_;
};

}  // namespace

bool Declaration::is_boss() const { return is_keyword(keyword, "boss_monster"); }
bool Declaration::is_miniboss() const { return is_keyword(keyword, "miniboss_monster"); }
bool Declaration::is_spawn() const {
  return is_boss() || is_miniboss() || is_keyword(keyword, "monster");
}

bool Declaration::is_known() const {
  return std::ranges::any_of(keywords, [&](auto known) { return is_keyword(keyword, known); });
}

std::vector<Declaration> scan_declarations(std::string_view text) {
  if (const auto zero = text.find('\0'); zero != std::string_view::npos) {
    return {{.line = LineIndex{text}.line_at(zero), .error = zero_byte_cause}};
  }
  return Scanner{without_byte_order_mark(text)}.scan();
}

}  // namespace populace::rathena
