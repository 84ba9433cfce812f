#include "src/import/azerothcore/sql_cursor.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/core.h>
#include <locale>

#include "src/import/azerothcore/dump_reader.hpp"

namespace populace::azerothcore {

std::string SqlCursor::read_name() {
  if (token().kind > TokenKind::string) {
    expected("a name");
    return {};
  }
  auto name = boost::to_lower_copy(token().text, std::locale::classic());
  advance();
  return name;
}

std::string SqlCursor::read_table_name() {
  auto name = read_name();
  return accept('.') ? read_name() : name;
}

void SqlCursor::fail(std::string_view cause) {
  if (!has_ended()) {
    errors_->add(here().text(), cause);
  }
}

void SqlCursor::expected(std::string_view what) {
  fail(fmt::format("needs {} here, but has {}", what,
                   at_statement_end() ? "the statement's end" : quote(token().text)));
}

void SqlCursor::refuse_script(std::string_view what) {
  fail(fmt::format("{} belongs to an update script, which cannot be imported; {}", what,
                   dump_advice));
}

/// Dumps save the SQL mode in their first lines, and restore it in their last.
void SqlCursor::note_comment(std::string_view text) {
  if (text.starts_with('!') && text.find("@OLD_SQL_MODE") != std::string_view::npos) {
    awaits_footer_ = text.find("@@") != std::string_view::npos;
  } else if (text.starts_with(" Dump completed")) {
    awaits_footer_ = false;
  }
}

}  // namespace populace::azerothcore
