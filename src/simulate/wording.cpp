#include "src/simulate/wording.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <utility>

#include "messages/text.hpp"

namespace populace {
namespace {

/// fmt pads by the columns that text takes on a terminal, so what it adds tells that width.
std::size_t display_width(const std::string& text) {
  const auto ample = 2 * text.size();
  return ample - (fmt::format("{:{}}", text, ample).size() - text.size());
}

}  // namespace

std::string grouped(std::int64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string counted(std::int64_t number, std::string_view noun, std::string_view plural) {
  if (number == 1) {
    return fmt::format("1 {}", noun);
  }
  return plural.empty() ? fmt::format("{} {}s", grouped(number), noun)
                        : fmt::format("{} {}", grouped(number), plural);
}

std::string duration_words(Duration duration) {
  using namespace std::chrono_literals;
  std::vector<std::string> parts;
  for (const auto& [unit, letter] : {std::pair<Duration, char>{24h, 'd'}, {1h, 'h'}, {1min, 'm'}}) {
    if (duration >= unit) {
      parts.push_back(fmt::format("{}{}", duration / unit, letter));
      duration %= unit;
    }
  }
  if (parts.empty() || duration > 0s) {
    parts.push_back(fmt::format("{}s", to_seconds(duration)));
  }
  return fmt::format("{}", fmt::join(parts, " "));
}

std::string figure_words(double figure) {
  return std::abs(figure) >= 999.95 ? grouped(std::llround(figure)) : fmt::format("{:.4g}", figure);
}

std::string spawner_words(const SpawnerRef& spawner) {
  const auto* name = std::get_if<std::string>(&spawner);
  return name ? quote(*name) : fmt::format("{}", number(std::get<SpawnerId>(spawner)));
}

std::string row_label(const std::string& name) {
  return name.empty() ? "(unnamed)" : printable(name);
}

std::string aligned(const std::vector<TextRow>& rows, std::size_t labels) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(row[column]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    text += fmt::format("{:<{}}", row.front(), widths.front());
    for (std::size_t column = 1; column < row.size(); ++column) {
      text += column < labels ? fmt::format("  {:<{}}", row[column], widths[column])
                              : fmt::format("  {:>{}}", row[column], widths[column]);
    }
    text += '\n';
  }
  return text;
}

}  // namespace populace
