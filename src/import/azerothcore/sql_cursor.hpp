#pragma once

#include <algorithm>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

#include "messages/text.hpp"
#include "src/import/azerothcore/dump_row.hpp"
#include "src/import/azerothcore/sql_lexer.hpp"

namespace populace::azerothcore {

/// Steps through a dump's tokens, passing over comments, and reports errors where it stands.
class SqlCursor {
 public:
  using Words = std::initializer_list<std::string_view>;

  SqlCursor(const std::filesystem::path& file, const std::string& label, SourceErrors& errors)
      : lexer_{file}, label_{&label}, errors_{&errors} {}

  [[nodiscard]] const Token& token() const { return lexer_.token(); }
  [[nodiscard]] Origin here() const { return {.file = label_, .line = token().line}; }
  [[nodiscard]] bool has_ended() const { return token().kind >= TokenKind::end; }
  [[nodiscard]] bool at_statement_end() const { return token().kind >= TokenKind::delimiter; }

  [[nodiscard]] bool is_word(std::string_view word) const {
    return token().kind == TokenKind::word && same_name(token().text, word);
  }
  [[nodiscard]] bool is_one_of(Words words) const {
    return std::ranges::any_of(words, [&](std::string_view word) { return is_word(word); });
  }
  [[nodiscard]] bool is_symbol(char symbol) const {
    return token().kind == TokenKind::symbol && token().text[0] == symbol;
  }
  /// Whether a key or a constraint begins here, and not a column.
  [[nodiscard]] bool at_key() const {
    return is_one_of({"primary", "key", "index", "unique", "constraint", "foreign", "fulltext",
                      "spatial", "check"});
  }

  void advance() {
    for (lexer_.advance(); token().kind == TokenKind::comment; lexer_.advance()) {
      note_comment(token().text);
    }
  }

  bool advance_if(bool fits) {
    if (fits) {
      advance();
    }
    return fits;
  }
  bool accept(char symbol) { return advance_if(is_symbol(symbol)); }
  bool accept(Words words) { return advance_if(is_one_of(words)); }
  void skip(Words words) {
    while (accept(words)) {
    }
  }

  bool read_delimiter() { return lexer_.read_delimiter(); }
  /// In lower case; empty if there is none.
  std::string read_name();
  /// Without its database.
  std::string read_table_name();

  /// The comments so far have saved settings and not restored them.
  [[nodiscard]] bool awaits_footer() const { return awaits_footer_; }

  [[nodiscard]] SourceErrors& errors() { return *errors_; }
  /// Does nothing where the file has ended, as that is the one fault.
  void fail(std::string_view cause);
  void expected(std::string_view what);
  void refuse_script(std::string_view what);

 private:
  void note_comment(std::string_view text);

  SqlLexer lexer_;
  const std::string* label_;
  SourceErrors* errors_;
  bool awaits_footer_ = false;
};

}  // namespace populace::azerothcore
