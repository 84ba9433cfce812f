#include "src/import/rathena/spawn_line.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/core.h>
#include <limits>

#include "messages/text.hpp"
#include "src/import/source_text.hpp"

namespace populace::rathena {
namespace {

constexpr std::int64_t most_per_line = 1000;
constexpr std::int64_t largest_number = std::numeric_limits<std::uint32_t>::max();

/// Takes the comma-separated fields of one column in turn, and notes the first that is wrong.
class Fields {
 public:
  Fields(std::string_view column, std::string& error) : rest_{column}, error_{error} {}

  std::string_view text() {
    rest_ = trimmed(rest_);
    const auto quote_end = rest_.starts_with('"') ? rest_.find('"', 1) : std::string_view::npos;
    const bool is_quoted = quote_end != std::string_view::npos;
    const auto field = is_quoted ? rest_.substr(1, quote_end - 1) : next_field();
    pass(is_quoted ? quote_end + 1 : field.size());
    return trimmed(field);
  }

  /// Nothing once the column has ended.
  std::optional<std::int64_t> number(std::string_view name, std::int64_t least = -largest_number,
                                     std::int64_t most = largest_number) {
    rest_ = trimmed(rest_);
    if (rest_.empty()) {
      return std::nullopt;
    }
    std::int64_t value = 0;
    const auto [end, status] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (status == std::errc::invalid_argument) {
      fail(fmt::format("{} must be a number, but is {}", name, quote(next_field())));
    } else if (status != std::errc{} || value < least || value > most) {
      fail(fmt::format("{} must be {} to {}, but is {}", name, least, most, quote(next_field())));
    }
    pass(end - rest_.data());
    return value;
  }

  [[nodiscard]] bool has_stray_text() const { return stopped_ || !trimmed(rest_).empty(); }

 private:
  [[nodiscard]] std::string_view next_field() const {
    return rest_.substr(0, rest_.find_first_of(",\t"));
  }

  /// Moves past a field and its comma. Anything else after it ends the column.
  void pass(std::size_t length) {
    rest_ = trimmed(rest_.substr(length));
    if (rest_.starts_with(',')) {
      rest_.remove_prefix(1);
    } else if (!rest_.empty()) {
      stopped_ = true;
      rest_ = {};
    }
  }

  void fail(std::string cause) {
    if (error_.empty()) {
      error_ = std::move(cause);
    }
  }

  std::string_view rest_;
  std::string& error_;
  bool stopped_ = false;
};

bool is_all_digits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

void read_place(std::string_view column, SpawnLine& line, std::string& error) {
  constexpr std::string_view old_suffix = ".gat";
  Fields fields{column, error};
  line.map = fields.text();
  if (line.map.ends_with(old_suffix)) {
    line.map.resize(line.map.size() - old_suffix.size());
  }
  line.x = fields.number("x").value_or(0);
  line.y = fields.number("y").value_or(0);
  line.xs = fields.number("xs").value_or(0);
  line.ys = fields.number("ys").value_or(0);
  line.has_stray_text |= fields.has_stray_text();
}

void read_name(std::string_view column, SpawnLine& line, std::string& error) {
  const auto comma = column.rfind(',');
  const auto level = comma == std::string_view::npos ? "" : trimmed(column.substr(comma + 1));
  if (level.empty() || !is_all_digits(level)) {
    line.name = column;
    return;
  }
  line.name = trimmed(column.substr(0, comma));
  line.level = Fields{level, error}.number("level", 0);
}

void read_values(std::string_view column, SpawnLine& line, std::string& error) {
  Fields fields{column, error};
  line.mob = fields.text();
  line.amount = fields.number("amount", 1, most_per_line).value_or(0);
  line.delay1 = fields.number("delay1");
  line.delay2 = fields.number("delay2", 0).value_or(0);
  if (const auto event = fields.text(); !is_all_digits(event)) {
    line.event = event;
  }
  line.size = fields.number("size");
  line.ai = fields.number("ai");
  line.has_stray_text |= fields.has_stray_text();
}

}  // namespace

tl::expected<SpawnLine, std::string> parse_spawn_line(const Declaration& declaration) {
  SpawnLine line{.boss = declaration.is_boss(), .miniboss = declaration.is_miniboss()};
  std::string error;
  read_place(declaration.place, line, error);
  read_name(declaration.name, line, error);
  read_values(declaration.values, line, error);
  if (!error.empty()) {
    return tl::unexpected{error};
  }
  if (line.map.empty()) {
    return tl::unexpected<std::string>{"the first column must begin with a map"};
  }
  if (line.mob.empty() || line.amount == 0) {
    return tl::unexpected{
        "the fourth column, after three tabs, must begin with a mob and an amount, but is " +
        quote(declaration.values)};
  }
  return line;
}

}  // namespace populace::rathena
