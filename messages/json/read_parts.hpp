#pragma once

// The parts of reading JSON that need no template. Each reports what is wrong, and then leaves its
// output as it was.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <populace/geometry.hpp>
#include <populace/payload.hpp>
#include <populace/ticket.hpp>
#include <populace/time.hpp>
#include <span>
#include <string>
#include <string_view>

#include "messages/json/parse.hpp"
#include "messages/problems.hpp"

namespace populace {

using Names = std::span<const std::string_view>;

void read_json(const Json& json, bool& out, const FieldPath& path, Problems& problems);
void read_json(const Json& json, double& out, const FieldPath& path, Problems& problems);
void read_json(const Json& json, std::string& out, const FieldPath& path, Problems& problems);
void read_json(const Json& json, Vec2& out, const FieldPath& path, Problems& problems);
void read_json(const Json& json, Time& out, const FieldPath& path, Problems& problems);
void read_json(const Json& json, Ticket& out, const FieldPath& path, Problems& problems);
void read_json(const Json& json, Payload& out, const FieldPath& path, Problems& problems);

/// A quantity. One past 64 bits becomes the nearest that fits, for validation to name its bound.
void read_json(const Json& json, std::int64_t& out, const FieldPath& path, Problems& problems);

/// An id or a seed: exact, from a number or a decimal string.
std::optional<std::uint64_t> read_exact(const Json& json, std::uint64_t most, const FieldPath& path,
                                        Problems& problems);

/// Which of `names` a string is.
std::optional<std::size_t> read_choice(const Json& json, Names names, const FieldPath& path,
                                       Problems& problems);

/// `"a" or "b"`.
std::string list_choices(Names names);

/// Reports "must be EXPECTED, but is ...".
void report_mismatch(const Json& json, std::string_view expected, const FieldPath& path,
                     Problems& problems);

/// Points `values[i]` at the member for `names[i]`, and reports unknown and repeated members.
/// Members called `skipped` are passed over. False if `json` is no object.
bool match_fields(const Json& json, Names names, std::span<const Json*> values,
                  std::string_view skipped, const FieldPath& path, Problems& problems);

/// The member that `name` matches, or null.
const Json* find_field(const Json& object, std::string_view name);

/// Takes a member such as `at` out of an object. Nothing if it is absent or null.
std::optional<Json> take_field(Json& object, std::string_view name, const FieldPath& path,
                               Problems& problems);

/// Whether the `do` of an object is one of `tags`.
bool has_tag(const Json& object, Names tags);

/// Which of `tags` the `do` of an object is. `other_tags` only serve as near misses.
std::optional<std::size_t> read_tag(const Json& object, Names tags, Names other_tags,
                                    const FieldPath& path, Problems& problems);

}  // namespace populace
