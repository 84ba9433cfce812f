#include "src/import/azerothcore/dump_reader.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <initializer_list>
#include <utility>

#include "messages/text.hpp"
#include "src/import/azerothcore/sql_lexer.hpp"

namespace populace::azerothcore {
namespace {

constexpr std::size_t most_columns = 4096;  ///< as in MySQL

std::string in_lower_case(std::string text) {
  for (auto& letter : text) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return text;
}

/// Each method for a statement reads as much as it needs, and the rest is skipped.
class StatementReader {
 public:
  StatementReader(const std::filesystem::path& file, const std::string& label, WantedTables& tables,
                  SourceErrors& errors)
      : lexer_{file}, label_{&label}, tables_{&tables}, errors_{&errors} {}

  void read_all() {
    for (advance(); !has_ended() && !errors_->full(); advance()) {
      start_ = here();
      if (is_word("delimiter")) {
        if (!lexer_.read_delimiter()) {
          errors_->add(start_.text(), "DELIMITER needs 1 to 16 characters");
          return;
        }
        continue;
      }
      const bool is_sql = at_statement_end() || read_statement();
      while (!at_statement_end()) {
        advance();
      }
      if (token().kind == TokenKind::end && is_sql) {
        errors_->add(start_.text(),
                     fmt::format("the dump is truncated: it ends at line {}, within this statement",
                                 token().line));
      }
      if (has_ended()) {
        break;
      }
    }
    check_ending();
  }

 private:
  using Words = std::initializer_list<std::string_view>;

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
  [[nodiscard]] bool is_key() const {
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

  /// Dumps save the SQL mode in their first lines, and restore it in their last.
  void note_comment(std::string_view text) {
    if (text.starts_with('!') && text.find("@OLD_SQL_MODE") != std::string_view::npos) {
      awaits_footer_ = text.find("@@") != std::string_view::npos;
    } else if (text.starts_with(" Dump completed")) {
      awaits_footer_ = false;
    }
  }

  void check_ending() {
    if (token().kind == TokenKind::failure) {
      errors_->add(here().text(), token().text);
    } else if ((locked_ || awaits_footer_) && errors_->empty()) {
      errors_->add(here().text(),
                   fmt::format("the dump is truncated: it ends {}",
                               locked_ ? "between LOCK TABLES and UNLOCK TABLES"
                                       : "without the lines that restore its first settings"));
    }
  }

  /// Where the file has ended, that is the one fault.
  void fail(std::string_view cause) {
    if (!has_ended()) {
      errors_->add(here().text(), cause);
    }
  }

  void expected(std::string_view what) {
    fail(fmt::format("needs {} here, but has {}", what,
                     at_statement_end() ? "the statement's end" : quote(token().text)));
  }

  void refuse_script(std::string_view what) {
    fail(fmt::format("{} belongs to an update script, which cannot be imported; {}", what,
                     dump_advice));
  }

  /// False if it is no SQL at all.
  bool read_statement() {
    if (is_one_of({"insert", "replace"})) {
      read_insert();
    } else if (accept({"create"})) {
      read_create();
    } else if (accept({"alter"})) {
      read_alter();
    } else if (accept({"delete"})) {
      read_delete();
    } else if (accept({"truncate"})) {
      skip({"table"});
      note_emptied(read_table_name());
    } else if (accept({"drop"})) {
      read_drop();
    } else if (is_one_of({"lock", "unlock"})) {
      locked_ = is_word("lock");
    } else if (is_one_of({"update", "rename", "call", "load", "source", "prepare", "execute"})) {
      refuse_script(token().text);
    } else if (!is_one_of({"set", "use", "start", "stop", "begin", "commit", "flush", "analyze",
                           "optimize", "grant", "change", "select", "do", "deallocate"})) {
      return refuse_statement();
    }
    return true;
  }

  /// Answers whether it may be a keyword that the file's end has cut short.
  bool refuse_statement() {
    const auto first = quote(token().text);
    advance();
    if (!has_ended()) {
      errors_->add(start_.text(),
                   fmt::format("a statement of an SQL dump must begin here, but {} does", first));
    }
    return has_ended();
  }

  /// In lower case; empty if there is none.
  std::string read_name() {
    if (token().kind > TokenKind::string) {
      expected("a name");
      return {};
    }
    auto name = in_lower_case(token().text);
    advance();
    return name;
  }

  /// Without its database.
  std::string read_table_name() {
    auto name = read_name();
    return accept('.') ? read_name() : name;
  }

  WantedTable* find_table(std::string_view name) {
    const auto found = tables_->find(name);
    return found == tables_->end() ? nullptr : &found->second;
  }

  /// A dump empties a table only before it fills it.
  void note_emptied(std::string_view name) {
    if (const auto* table = find_table(name); table != nullptr && table->first_row) {
      errors_->add(start_.text(),
                   fmt::format("empties the table {}, which has rows from {}; import only one "
                               "dump, and no update script",
                               name, table->first_row->text()));
    }
  }

  void read_drop() {
    if (accept({"table"})) {
      skip({"if", "exists"});
      do {
        note_emptied(read_table_name());
      } while (accept(','));
    }
  }

  /// HeidiSQL deletes all of a table before its rows.
  void read_delete() {
    const auto name = accept({"from"}) ? read_table_name() : "";
    if (at_statement_end()) {
      note_emptied(name);
    } else {
      refuse_script("DELETE");
    }
  }

  /// Dumps switch keys off and on, and phpMyAdmin's add them afterwards.
  void read_alter() {
    if (accept({"table"}) && find_table(read_table_name()) != nullptr &&
        !accept({"disable", "enable", "modify", "auto_increment"}) &&
        !(accept({"add"}) && is_key())) {
      refuse_script("ALTER TABLE");
    }
  }

  void read_create() {
    skip({"or", "replace"});
    if (!accept({"table"})) {
      return;
    }
    skip({"if", "not", "exists"});
    auto* table = find_table(read_table_name());
    if (table == nullptr) {
      return;
    }
    if (!accept('(')) {
      refuse_script("a CREATE TABLE without columns");
      return;
    }
    table->defaults.clear();
    do {
      const bool is_column = !is_key();
      Cell cell{.column = is_column ? read_name() : ""};
      read_definition(cell);
      if (is_column) {
        table->defaults.push_back(std::move(cell));
      }
    } while (table->defaults.size() < most_columns && accept(','));
    if (!is_symbol(')')) {
      expected("the end of the columns");
    }
  }

  /// Reads up to the next column, and gives `cell` the default.
  void read_definition(Cell& cell) {
    for (int depth = 0;
         !at_statement_end() && (depth > 0 || !(is_symbol(',') || is_symbol(')')));) {
      if (accept({"default"})) {
        read_literal(cell);
      } else {
        depth += (is_symbol('(') ? 1 : 0) - (is_symbol(')') ? 1 : 0);
        advance();
      }
    }
  }

  /// False if there is none.
  bool read_literal(Cell& cell) {
    cell.text.assign(accept('-') ? "-" : "");
    accept('+');
    if (token().kind == TokenKind::word) {
      if (is_one_of({"null", "true", "false"})) {
        cell.is_null = is_word("null");
        cell.text += is_word("true") ? '1' : '0';
        advance();
        return true;
      }
      advance_if(token().text.starts_with('_') || is_one_of({"b", "n", "x"}));  // as in _utf8'text'
    }
    cell.is_null = token().kind != TokenKind::number && token().kind != TokenKind::string;
    cell.text += token().text;
    return advance_if(!cell.is_null);
  }

  void read_insert() {
    DumpRow row{.errors = errors_,
                .on_duplicate = is_word("replace") ? OnDuplicate::replace : OnDuplicate::fail};
    advance();
    skip({"low_priority", "high_priority", "delayed"});
    if (accept({"ignore"})) {
      row.on_duplicate = OnDuplicate::ignore;
    }
    skip({"into"});
    row.table = read_table_name();
    auto* table = find_table(row.table);
    const auto width = table == nullptr ? 0 : read_columns(*table, row);
    if (width == 0) {
      return;
    }
    if (!accept({"values", "value"})) {
      refuse_script("an INSERT without VALUES");
      return;
    }
    const auto defaults = row.cells;
    do {
      if (!read_row(row, defaults, width)) {
        return;
      }
      table->first_row = table->first_row.value_or(row.origin);
      table->take_row(row);
    } while (!errors_->full() && accept(','));
    if (is_one_of({"on", "as"})) {
      refuse_script("ON DUPLICATE KEY UPDATE");
    } else if (!at_statement_end()) {
      expected("a comma or the statement's end");
    }
  }

  /// Gives `row` its cells, with their defaults. Answers how many of them the statement fills,
  /// which come first, or 0 after an error.
  std::size_t read_columns(const WantedTable& table, DumpRow& row) {
    row.cells = table.defaults;
    if (!accept('(')) {
      if (row.cells.empty()) {
        fail(
            fmt::format("the columns of {} are unknown: give the file with its CREATE TABLE "
                        "first, or dump with --complete-insert",
                        row.table));
      }
      return row.cells.size();
    }
    std::size_t width = 0;
    do {
      auto name = read_name();
      auto cell = std::ranges::find(row.cells, name, &Cell::column);
      if (cell == row.cells.end()) {
        cell = row.cells.insert(cell, {.column = std::move(name)});
      } else if (cell < row.cells.begin() + static_cast<std::ptrdiff_t>(width)) {
        fail(fmt::format("the column {} is named twice", quote(name)));
        return 0;
      }
      std::swap(*cell, row.cells[width++]);
    } while (width < most_columns && accept(','));
    if (!accept(')')) {
      expected("the end of the columns");
      return 0;
    }
    return width;
  }

  bool read_row(DumpRow& row, const std::vector<Cell>& defaults, std::size_t width) {
    row.origin = here();
    row.is_misread = false;
    if (!accept('(')) {
      expected("a row");
      return false;
    }
    std::size_t count = 0;
    Cell surplus;
    do {
      auto& cell = count < width ? row.cells[count] : surplus;
      if (accept({"default"})) {
        cell = defaults[std::min(count, width - 1)];
      } else if (!read_literal(cell)) {
        refuse_value();
        return false;
      }
      ++count;
    } while (accept(','));
    if (!accept(')')) {
      refuse_value();
      return false;
    }
    if (count != width) {
      errors_->add(row.origin.text(), fmt::format("a row of {} must have {} values, but has {}",
                                                  row.table, width, count));
    }
    return count == width;
  }

  void refuse_value() {
    if (at_statement_end() || token().kind == TokenKind::string ||
        token().kind == TokenKind::number || is_symbol(',') || is_symbol(')')) {
      expected("values with a comma between them");
      return;
    }
    const bool is_variable = is_symbol('@');
    advance();  // a NULL that the file's end has cut short is no expression
    refuse_script(is_variable ? "a variable in a row" : "an expression in a row");
  }

  SqlLexer lexer_;
  const std::string* label_;
  WantedTables* tables_;
  SourceErrors* errors_;
  Origin start_;  ///< of the statement
  bool locked_ = false;
  bool awaits_footer_ = false;
};

}  // namespace

void read_dump(const std::filesystem::path& file, const std::string& label, WantedTables& tables,
               SourceErrors& errors) {
  StatementReader{file, label, tables, errors}.read_all();
}

}  // namespace populace::azerothcore
