#include "src/simulate/wording.hpp"

#include <fmt/format.h>
#include <utility>
#include <vector>

namespace populace {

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

}  // namespace populace
