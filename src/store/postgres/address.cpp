#include "src/store/postgres/address.hpp"

#include <cctype>
#include <libpq-fe.h>
#include <memory>

namespace populace::postgres {
namespace {

constexpr auto nowhere = std::string_view::npos;

using Options = std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)>;

std::string lower_case_without_spaces(std::string_view text) {
  std::string plain;
  for (const unsigned char letter : text) {
    if (std::isspace(letter) == 0) {
      plain += static_cast<char>(std::tolower(letter));
    }
  }
  return plain;
}

bool names_password(std::string_view text) {
  const auto plain = lower_case_without_spaces(text);
  return plain.find("password=") != nowhere || plain.find("pwd=") != nowhere;
}

/// As in `USER:PASSWORD@HOST`.
bool has_credentials(std::string_view text) { return text.find('@', text.find(':')) != nowhere; }

bool starts_with_keyword(std::string_view text) {
  const auto plain = lower_case_without_spaces(text);
  const Options known{PQconninfoParse("", nullptr), PQconninfoFree};
  for (const auto* option = known.get(); option->keyword != nullptr; ++option) {
    if (plain.starts_with(std::string{option->keyword} + '=')) {
      return true;
    }
  }
  return false;
}

/// libpq ends the credentials at the first `/` or `@`, though that may be within the password.
bool has_split_credentials(std::string_view url) {
  if (!url.starts_with("postgresql://") && !url.starts_with("postgres://")) {
    return false;
  }
  url.remove_prefix(url.find("//") + 2);
  const auto end = url.find_first_of("/@");
  if (end == nowhere || url.substr(0, end).find(':') == nowhere) {
    return false;
  }
  const auto rest = url.substr(end + 1);
  return rest.substr(0, rest.find('?')).find('@') != nowhere;
}

bool holds_misplaced_password(std::string_view keyword, std::string_view value) {
  if (keyword == "port") {
    return value.find_first_not_of("0123456789, ") != nowhere;
  }
  return !keyword.ends_with("password") && may_hold_password(value);
}

}  // namespace

bool looks_like_address(std::string_view text) {
  if (text.starts_with('/') || text.starts_with("./") || text.starts_with("../")) {
    return false;
  }
  return text.find("://") != nowhere || has_credentials(text) || names_password(text) ||
         starts_with_keyword(text);
}

bool may_hold_password(std::string_view text) {
  const auto scheme_end = text.find("://");
  return names_password(text) ||
         (scheme_end != nowhere && has_credentials(text.substr(scheme_end + 1)));
}

std::optional<std::string_view> flaw_in(const std::string& address) {
  constexpr std::string_view malformed =
      "the address is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE or "
      "\"host=HOST dbname=DATABASE ...\"; in a URL's names and password, write / as %2F, @ as %40 "
      "and % as %25; for a file of such a name, begin with ./";
  const Options options{PQconninfoParse(address.c_str(), nullptr), PQconninfoFree};
  if (!options || has_split_credentials(address)) {
    return malformed;
  }
  for (const auto* option = options.get(); option->keyword != nullptr; ++option) {
    if (option->val != nullptr && holds_misplaced_password(option->keyword, option->val)) {
      return malformed;
    }
  }
  return std::nullopt;
}

}  // namespace populace::postgres
