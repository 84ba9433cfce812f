#include "src/rules/validation/checker.hpp"

#include <cmath>
#include <fmt/core.h>
#include <limits>
#include <populace/limits.hpp>

#include "messages/text.hpp"

namespace populace {

void Checker::fail(const FieldPath& path, std::string cause) {
  ++failures_;
  report(problems_, path, std::move(cause));
}

bool Checker::require(bool holds, const FieldPath& path, std::string_view cause) {
  if (!holds) {
    fail(path, std::string{cause});
  }
  return holds;
}

bool Checker::whole(std::int64_t value, std::int64_t least, std::int64_t most,
                    const FieldPath& path) {
  if (least <= value && value <= most) {
    return true;
  }
  // JSON's numbers past 64 bits arrive as the nearest that fit.
  using Bounds = std::numeric_limits<std::int64_t>;
  const bool cut = value == Bounds::min() || value == Bounds::max();
  fail(path,
       fmt::format("must be at {} {}, but is {}", value < least ? "least" : "most",
                   value < least ? least : most, cut ? "far beyond that" : std::to_string(value)));
  return false;
}

bool Checker::between(double value, double least, double most, const FieldPath& path) {
  if (least <= value && value <= most) {
    return true;
  }
  fail(path, std::isfinite(value)
                 ? fmt::format("must be at {} {}, but is {}", value < least ? "least" : "most",
                               value < least ? least : most, value)
                 : fmt::format("must be a finite number, but is {}", value));
  return false;
}

bool Checker::positive(double value, double most, const FieldPath& path) {
  if (value <= 0) {
    fail(path, fmt::format("must be above 0, but is {}", value));
    return false;
  }
  return between(value, 0, most, path);
}

bool Checker::count(std::int64_t value, const FieldPath& path) {
  return whole(value, 0, limits::count, path);
}

bool Checker::coordinate(double value, const FieldPath& path) {
  return between(value, -limits::coordinate, limits::coordinate, path);
}

bool Checker::distance(double value, const FieldPath& path) {
  return between(value, 0, limits::coordinate, path);
}

bool Checker::delay(double seconds, const FieldPath& path) {
  if (seconds > limits::delay_seconds) {
    fail(path,
         fmt::format("must be at most {} (10 years), but is {}", limits::delay_seconds, seconds));
    return false;
  }
  return between(seconds, 0, limits::delay_seconds, path);
}

bool Checker::share(double value, const FieldPath& path) { return between(value, 0, 1, path); }

bool Checker::named(std::string_view name, const FieldPath& path) {
  return require(!name.empty(), path, "must not be empty") && name.size() <= limits::name_bytes;
}

bool Checker::name_length(std::string_view name, const FieldPath& path) {
  if (name.size() <= limits::name_bytes) {
    return true;
  }
  fail(path,
       fmt::format("must be at most {} bytes long, but is {}", limits::name_bytes, name.size()));
  return false;
}

bool Checker::time_of_day(std::string_view text, const FieldPath& path) {
  if (parse_time_of_day(text)) {
    return true;
  }
  fail(path, fmt::format(R"(must be a time from "00:00" to "23:59", but is {})", quote(text)));
  return false;
}

void Checker::listed_twice(std::string_view name, std::size_t first_index, const FieldPath& path) {
  fail(path, fmt::format("{} is listed twice, first at [{}]", quote(name), first_index));
}

const Calendar& Checker::calendar() { return calendar_ ? *calendar_ : calendar_.emplace(*clock_); }

}  // namespace populace
