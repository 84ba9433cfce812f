#include "src/import/modernuo/values.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <populace/limits.hpp>

#include "messages/text.hpp"

namespace populace::modernuo {
namespace {

std::int64_t read_coordinate(const JsonField& field) { return field.whole(-farthest, farthest); }

TileRectangle between_corners(Location one, Location other) {
  return {.x = std::min(one.x, other.x),
          .y = std::min(one.y, other.y),
          .width = std::abs(other.x - one.x),
          .height = std::abs(other.y - one.y)};
}

std::int64_t read_side(const JsonField& rectangle, std::string_view letter, std::string_view word) {
  return (rectangle[word] ? rectangle[word] : rectangle[letter]).whole(0, farthest);
}

/// Takes a number below `bound` from the front of `text`, with the `mark` that follows it.
std::optional<double> take_part(std::string_view& text, char mark, double bound) {
  const auto digits = text.substr(0, text.find(mark));
  unsigned value = 0;
  const auto [rest, error] = std::from_chars(digits.begin(), digits.end(), value);
  if (digits.size() == text.size() || error != std::errc{} || rest != digits.end() ||
      value >= bound) {
    return std::nullopt;
  }
  text.remove_prefix(digits.size() + 1);
  return value;
}

std::optional<double> seconds_in(std::string_view text) {
  const auto days = take_part(text, '.', limits::delay_seconds).value_or(0);
  const auto hours = take_part(text, ':', 24);
  const auto minutes = take_part(text, ':', 60);
  double seconds = -1;
  const auto* rest =
      std::from_chars(text.begin(), text.end(), seconds, std::chars_format::fixed).ptr;
  if (hours && minutes && rest == text.end() && seconds >= 0 && seconds < 60) {
    return ((days * 24 + *hours) * 60 + *minutes) * 60 + seconds;
  }
  return std::nullopt;
}

}  // namespace

Location read_location(const JsonField& field) {
  if (field.is_object()) {
    return {.x = read_coordinate(field["x"]),
            .y = read_coordinate(field["y"]),
            .z = field["z"] ? read_coordinate(field["z"]) : 0};
  }
  const auto parts = field.is_list() ? field.list() : std::vector<JsonField>{};
  if (parts.size() != 2 && parts.size() != 3) {
    field.refuse("[x, y, z]");
    return {};
  }
  return {.x = read_coordinate(parts[0]),
          .y = read_coordinate(parts[1]),
          .z = parts.size() == 3 ? read_coordinate(parts[2]) : 0};
}

TileRectangle read_rectangle(const JsonField& field) {
  if (field["start"]) {
    const auto start = read_location(field["start"]);
    return between_corners(start, read_location(field["end"]));
  }
  if (field["x1"]) {
    const Location start{.x = read_coordinate(field["x1"]), .y = read_coordinate(field["y1"])};
    return between_corners(start,
                           {.x = read_coordinate(field["x2"]), .y = read_coordinate(field["y2"])});
  }
  if (field["x"]) {
    return {.x = read_coordinate(field["x"]),
            .y = read_coordinate(field["y"]),
            .width = read_side(field, "w", "width"),
            .height = read_side(field, "h", "height")};
  }
  field.refuse("{start, end}, {x1, y1, x2, y2} or {x, y, w, h}");
  return {};
}

Duration read_time_span(const JsonField& field) {
  if (!field.is_number()) {
    if (const auto seconds = seconds_in(field.text());
        seconds && *seconds <= limits::delay_seconds) {
      return to_delay(*seconds);
    }
  }
  field.refuse(R"("[d.]hh:mm:ss", up to 10 years)");
  return {};
}

std::string read_map_name(const JsonField& field) {
  constexpr auto stock = std::to_array<std::string_view>(
      {"Felucca", "Trammel", "Ilshenar", "Malas", "Tokuno", "TerMur"});
  if (field.is_number()) {
    return std::string{stock.at(field.whole(0, std::ssize(stock) - 1))};
  }
  const auto name = field.text();
  if (name.empty()) {
    field.refuse("the name of a map");
  }
  const auto* known = std::ranges::find_if(stock, [&](auto own) { return same_name(own, name); });
  return known == stock.end() ? name : std::string{*known};
}

}  // namespace populace::modernuo
