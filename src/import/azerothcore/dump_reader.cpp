#include "src/import/azerothcore/dump_reader.hpp"

#include <fmt/core.h>

#include "messages/text.hpp"
#include "src/import/azerothcore/sql_cursor.hpp"
#include "src/import/azerothcore/table_reader.hpp"

namespace populace::azerothcore {
namespace {

/// Each method for a statement reads as much as it needs, and the rest is skipped.
class StatementReader {
 public:
  StatementReader(const std::filesystem::path& file, const std::string& label, WantedTables& tables,
                  SourceErrors& errors)
      : sql_{file, label, errors}, tables_{&tables} {}

  void read_all() {
    for (sql_.advance(); !sql_.has_ended() && !sql_.errors().full(); sql_.advance()) {
      start_ = sql_.here();
      if (sql_.is_word("delimiter")) {
        if (!sql_.read_delimiter()) {
          sql_.errors().add(start_.text(), "DELIMITER needs 1 to 16 characters");
          return;
        }
        continue;
      }
      const bool is_sql = sql_.at_statement_end() || read_statement();
      while (!sql_.at_statement_end()) {
        sql_.advance();
      }
      if (sql_.token().kind == TokenKind::end && is_sql) {
        sql_.errors().add(
            start_.text(),
            fmt::format("the dump is truncated: it ends at line {}, within this statement",
                        sql_.token().line));
      }
      if (sql_.has_ended()) {
        break;
      }
    }
    check_ending();
  }

 private:
  void check_ending() {
    if (sql_.token().kind == TokenKind::failure) {
      sql_.errors().add(sql_.here().text(), sql_.token().text);
    } else if ((locked_ || sql_.awaits_footer()) && sql_.errors().empty()) {
      sql_.errors().add(sql_.here().text(),
                        fmt::format("the dump is truncated: it ends {}",
                                    locked_ ? "between LOCK TABLES and UNLOCK TABLES"
                                            : "without the lines that restore its first settings"));
    }
  }

  /// False if it is no SQL at all.
  bool read_statement() {
    if (sql_.is_one_of({"insert", "replace"})) {
      read_insert();
    } else if (sql_.accept({"create"})) {
      read_create();
    } else if (sql_.accept({"alter"})) {
      read_alter();
    } else if (sql_.accept({"delete"})) {
      read_delete();
    } else if (sql_.accept({"truncate"})) {
      sql_.skip({"table"});
      note_emptied(sql_.read_table_name());
    } else if (sql_.accept({"drop"})) {
      read_drop();
    } else if (sql_.is_one_of({"lock", "unlock"})) {
      locked_ = sql_.is_word("lock");
    } else if (sql_.is_one_of(
                   {"update", "rename", "call", "load", "source", "prepare", "execute"})) {
      sql_.refuse_script(sql_.token().text);
    } else if (!sql_.is_one_of({"set", "use", "start", "stop", "begin", "commit", "flush",
                                "analyze", "optimize", "grant", "change", "select", "do",
                                "deallocate"})) {
      return refuse_statement();
    }
    return true;
  }

  /// Answers whether it may be a keyword that the file's end has cut short.
  bool refuse_statement() {
    const auto first = quote(sql_.token().text);
    sql_.advance();
    if (!sql_.has_ended()) {
      sql_.errors().add(
          start_.text(),
          fmt::format("a statement of an SQL dump must begin here, but {} does", first));
    }
    return sql_.has_ended();
  }

  WantedTable* find_table(std::string_view name) {
    const auto found = tables_->find(name);
    return found == tables_->end() ? nullptr : &found->second;
  }

  /// A dump empties a table only before it fills it.
  void note_emptied(std::string_view name) {
    if (const auto* table = find_table(name); table != nullptr && table->first_row) {
      sql_.errors().add(start_.text(),
                        fmt::format("empties the table {}, which has rows from {}; import only one "
                                    "dump, and no update script",
                                    name, table->first_row->text()));
    }
  }

  void read_drop() {
    if (sql_.accept({"table"})) {
      sql_.skip({"if", "exists"});
      do {
        note_emptied(sql_.read_table_name());
      } while (sql_.accept(','));
    }
  }

  /// HeidiSQL deletes all of a table before its rows.
  void read_delete() {
    const auto name = sql_.accept({"from"}) ? sql_.read_table_name() : "";
    if (sql_.at_statement_end()) {
      note_emptied(name);
    } else {
      sql_.refuse_script("DELETE");
    }
  }

  /// Dumps switch keys off and on, and phpMyAdmin's add them afterwards.
  void read_alter() {
    if (sql_.accept({"table"}) && find_table(sql_.read_table_name()) != nullptr &&
        !sql_.accept({"disable", "enable", "modify", "auto_increment"}) &&
        !(sql_.accept({"add"}) && sql_.at_key())) {
      sql_.refuse_script("ALTER TABLE");
    }
  }

  void read_create() {
    sql_.skip({"or", "replace"});
    if (!sql_.accept({"table"})) {
      return;
    }
    sql_.skip({"if", "not", "exists"});
    if (auto* table = find_table(sql_.read_table_name())) {
      read_table_definition(sql_, *table);
    }
  }

  void read_insert() {
    DumpRow row{.errors = &sql_.errors(),
                .on_duplicate = sql_.is_word("replace") ? OnDuplicate::replace : OnDuplicate::fail};
    sql_.advance();
    sql_.skip({"low_priority", "high_priority", "delayed"});
    if (sql_.accept({"ignore"})) {
      row.on_duplicate = OnDuplicate::ignore;
    }
    sql_.skip({"into"});
    row.table = sql_.read_table_name();
    if (auto* table = find_table(row.table)) {
      read_table_rows(sql_, *table, row);
    }
  }

  SqlCursor sql_;
  WantedTables* tables_;
  Origin start_;  ///< of the statement
  bool locked_ = false;
};

}  // namespace

void read_dump(const std::filesystem::path& file, const std::string& label, WantedTables& tables,
               SourceErrors& errors) {
  StatementReader{file, label, tables, errors}.read_all();
}

}  // namespace populace::azerothcore
