#include "src/rules/game_time.hpp"

#include <algorithm>
#include <populace/time.hpp>

#include "messages/number_text.hpp"

namespace populace {

DailyWindow DailyWindow::between(GameDuration start, GameDuration end) {
  return {.start = start, .length = end > start ? end - start : end + game_day - start};
}

std::optional<GameDuration> parse_time_of_day(std::string_view text) {
  const auto colon = text.find(':');
  if (colon > 2 || text.size() != colon + 3) {
    return std::nullopt;
  }
  const auto hour = number_from_text<unsigned>(text.substr(0, colon));
  const auto minute = number_from_text<unsigned>(text.substr(colon + 1));
  if (!hour || !minute || *hour >= 24 || *minute >= 60) {
    return std::nullopt;
  }
  return std::chrono::hours{*hour} + std::chrono::minutes{*minute};
}

std::optional<DailyWindow> parse_window(std::string_view text) {
  const auto dash = text.find('-');
  if (dash == std::string_view::npos) {
    return std::nullopt;
  }
  const auto end_text = text.substr(dash + 1);
  const auto start = parse_time_of_day(text.substr(0, dash));
  const auto end = end_text == "24:00" ? game_day : parse_time_of_day(end_text);
  if (!start || !end) {
    return std::nullopt;
  }
  return DailyWindow::between(*start, *end);
}

GameDuration from_game_hours(double hours) {
  return to_delay(std::min(hours * 3600, to_seconds(end_of_game_time.time_since_epoch())));
}

}  // namespace populace
