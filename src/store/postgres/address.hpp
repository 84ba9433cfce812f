#pragma once

// What may be done with the text that says where a database is. It may hold a password, so no
// error quotes it, nor anything that libpq would take from it by mistake.

#include <optional>
#include <string>
#include <string_view>

namespace populace::postgres {

/// Whether it is meant as the address of a database, if only a malformed one, and not as a path.
bool looks_like_address(std::string_view text);

/// Whether it is a URL with a user's password, or has a `password=`.
bool may_hold_password(std::string_view text);

/// Why it must not be given to libpq, whose errors quote all that it takes for a host, a port, a
/// user, a database or an option.
std::optional<std::string_view> flaw_in(const std::string& address);

}  // namespace populace::postgres
