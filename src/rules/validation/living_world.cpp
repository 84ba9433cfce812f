#include <fmt/format.h>
#include <functional>
#include <map>
#include <populace/limits.hpp>

#include "messages/text.hpp"
#include "src/rules/validation/checks.hpp"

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

void check_window(Checker& check, const std::string& text, const FieldPath& path) {
  // A phase has no colon in its name.
  if (text.find(':') != std::string::npos) {
    if (!parse_window(text)) {
      check.fail(path, fmt::format(R"(must be a phase or "HH:MM-HH:MM" within 00:00 to 24:00, )"
                                   "but is {}",
                                   quote(text)));
    }
  } else if (check.named(text, path) && check.clock() != nullptr &&
             !check.calendar().find_phase(text)) {
    std::vector<std::string_view> phases;
    for (const auto& [name, start] : check.clock()->phases) {
      phases.emplace_back(name);
    }
    check.fail(path, fmt::format("{} is not a phase of the clock{}", quote(text),
                                 hint_among(text, phases)));
  }
}

void check_weekday(Checker& check, const std::string& name, const FieldPath& path) {
  if (check.named(name, path) && check.clock() != nullptr && !check.calendar().find_weekday(name)) {
    const auto& weekdays = check.clock()->weekdays;
    check.fail(path, fmt::format("{} is not a weekday of the clock{}", quote(name),
                                 hint_among(name, {weekdays.begin(), weekdays.end()})));
  }
}

void check_weekday_names(Checker& check, const std::vector<std::string>& weekdays,
                         const FieldPath& path) {
  check.require(!weekdays.empty(), path, "must name at least one weekday");
  std::map<std::wstring, std::size_t> seen;
  for (std::size_t i = 0; i < weekdays.size(); ++i) {
    const auto [first, fresh] = seen.try_emplace(fold_case(weekdays[i]), i);
    if (check.named(weekdays[i], path[i]) && !fresh) {
      check.listed_twice(weekdays[i], first->second, path[i]);
    }
  }
}

void check_phases(Checker& check, const std::map<std::string, std::string>& phases,
                  const FieldPath& path) {
  std::map<std::wstring, std::string_view> by_name;
  std::map<GameDuration, std::string_view> by_start;
  for (const auto& [name, start] : phases) {
    check.require(!name.empty() && name.find(':') == std::string::npos, path / name,
                  "needs a name, without a colon in it");
    if (const auto [twin, fresh] = by_name.try_emplace(fold_case(name), name); !fresh) {
      check.fail(path / name, fmt::format("differs from {} only in case", quote(twin->second)));
    }
    if (!check.time_of_day(start, path / name)) {
      continue;
    }
    if (const auto [twin, fresh] = by_start.try_emplace(*parse_time_of_day(start), name); !fresh) {
      check.fail(path / name, fmt::format("begins at the same time as {}", quote(twin->second)));
    }
  }
}

}  // namespace

void check_clock(Checker& check, const ClockOptions& clock, const FieldPath& path) {
  if (check.positive(clock.day_seconds, limits::delay_seconds, path / "day_seconds")) {
    check_speed(check, clock.speed, clock.day_seconds, path / "speed");
  }
  check.whole(clock.start_day, 1, large_quantity, path / "start_day");
  check.time_of_day(clock.start_time, path / "start_time");
  check_weekday_names(check, clock.weekdays, path / "weekdays");
  check_phases(check, clock.phases, path / "phases");
}

void check_speed(Checker& check, double speed, double day_seconds, const FieldPath& path) {
  if (speed > day_seconds) {
    check.fail(path,
               fmt::format("must be at most day_seconds ({}), but is {}", day_seconds, speed));
  } else {
    check.between(speed, 0, day_seconds, path);
  }
}

void check_when(Checker& check, const When& when, const FieldPath& path) {
  const auto check_flag = std::mem_fn(&Checker::named);
  check_each(check, when.times, path / "times", check_window);
  check_each(check, when.days, path / "days", check_weekday);
  check_each(check, when.flags, path / "flags", check_flag);
  check_each(check, when.unless, path / "unless", check_flag);
  check_each(check, when.player_flags, path / "player_flags", check_flag);
}

void check_proximity(Checker& check, const std::optional<Proximity>& proximity,
                     const FieldPath& path) {
  const auto* within = proximity ? std::get_if<PlayerWithin>(&*proximity) : nullptr;
  if (!within) {
    return;
  }
  const bool loads = check.distance(within->load, path / "load");
  if (within->unload && check.distance(*within->unload, path / "unload") && loads &&
      *within->unload < within->load) {
    check.fail(path / "unload",
               fmt::format("must be at least load ({}), but is {}", within->load, *within->unload));
  }
}

void check_respawn(Checker& check, const std::optional<Respawn>& respawn, bool has_seconds,
                   const When& when, const FieldPath& path) {
  if (!respawn) {
    return;
  }
  check.require(!has_seconds, path, "cannot be given together with respawn_seconds");
  if (const auto* after = std::get_if<RespawnAfter>(&*respawn)) {
    check.require(after->game_hours.has_value() != after->days.has_value(), path,
                  "must give exactly one of game_hours and days");
    if (after->game_hours) {
      check.positive(*after->game_hours, longest_game_hours, path / "game_hours");
    }
    if (after->days) {
      check.whole(*after->days, 1, longest_game_days, path / "days");
    }
  } else if (std::get<RespawnAt>(*respawn) == RespawnAt::next_window) {
    check.require(
        !when.times.empty() || !when.days.empty() || !when.flags.empty() || !when.unless.empty(),
        path, R"("next_window" needs a when with times, days, flags or unless)");
  }
}

}  // namespace populace
