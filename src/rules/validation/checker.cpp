#include "src/rules/validation/checker.hpp"

#include <cmath>
#include <fmt/format.h>
#include <limits>
#include <populace/limits.hpp>

#include "messages/text.hpp"

namespace populace {
namespace {

/// The near miss if there is one, and else what the clock knows.
std::string hint_among(std::string_view given, const std::vector<std::string_view>& known) {
  constexpr std::size_t most_listed = 12;
  auto hint = did_you_mean(given, known);
  if (hint.empty() && !known.empty() && known.size() <= most_listed) {
    hint = printable(fmt::format("; it has {}", fmt::join(known, ", ")));
  }
  return hint;
}

}  // namespace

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

bool Checker::within(double value, const NumberBounds& range, const FieldPath& path) {
  if (!range.most_in_words.empty() && value > *range.most) {
    fail(path, fmt::format("must be at most {} ({}), but is {}", *range.most, range.most_in_words,
                           value));
    return false;
  }
  return range.above ? positive(value, *range.most, path)
                     : between(value, *range.least, *range.most, path);
}

bool Checker::within(std::int64_t value, const NumberBounds& range, const FieldPath& path) {
  return whole(value, std::llround(*range.least), std::llround(*range.most), path);
}

bool Checker::count(std::int64_t value, const FieldPath& path) {
  return within(value, bounds::count, path);
}

bool Checker::coordinate(double value, const FieldPath& path) {
  return within(value, bounds::coordinate, path);
}

bool Checker::distance(double value, const FieldPath& path) {
  return within(value, bounds::distance, path);
}

bool Checker::delay(double seconds, const FieldPath& path) {
  return within(seconds, bounds::delay, path);
}

bool Checker::share(double value, const FieldPath& path) {
  return within(value, bounds::share, path);
}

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

bool Checker::list_length(std::size_t length, const FieldPath& path) {
  const bool fits = std::cmp_less_equal(length, limits::list);
  if (!fits) {
    fail(path, fmt::format("may have at most {} entries, but has {}", limits::list, length));
  }
  return fits;
}

bool Checker::time_of_day(std::string_view text, const FieldPath& path) {
  if (parse_time_of_day(text)) {
    return true;
  }
  fail(path, fmt::format(R"(must be a time from "00:00" to "23:59", but is {})", quote(text)));
  return false;
}

void Checker::window(const std::string& text, const FieldPath& path) {
  // A phase has no colon in its name.
  if (text.find(':') != std::string::npos) {
    if (!parse_window(text)) {
      fail(path, fmt::format(R"(must be a phase or "HH:MM-HH:MM" within 00:00 to 24:00, )"
                             "but is {}",
                             quote(text)));
    }
  } else if (named(text, path) && clock_ != nullptr && !calendar().find_phase(text)) {
    std::vector<std::string_view> phases;
    phases.reserve(clock_->phases.size());
    for (const auto& [name, start] : clock_->phases) {
      phases.emplace_back(name);
    }
    fail(path,
         fmt::format("{} is not a phase of the clock{}", quote(text), hint_among(text, phases)));
  }
}

void Checker::weekday(const std::string& name, const FieldPath& path) {
  if (named(name, path) && clock_ != nullptr && !calendar().find_weekday(name)) {
    const auto& weekdays = clock_->weekdays;
    fail(path, fmt::format("{} is not a weekday of the clock{}", quote(name),
                           hint_among(name, {weekdays.begin(), weekdays.end()})));
  }
}

void Checker::listed_twice(std::string_view name, std::size_t first_index, const FieldPath& path) {
  fail(path, fmt::format("{} is listed twice, first at [{}]", quote(name), first_index));
}

const Calendar& Checker::calendar() { return calendar_ ? *calendar_ : calendar_.emplace(*clock_); }

}  // namespace populace
