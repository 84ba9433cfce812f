#include "tests/fuzz/targets.hpp"

#include <populace/json.hpp>
#include <populace/limits.hpp>

#include "src/config/duration.hpp"
#include "src/config/world_file.hpp"
#include "src/import/azerothcore/import.hpp"
#include "src/import/rathena/import.hpp"
#include "src/import/rathena/map_cache.hpp"
#include "src/import/tiled/import.hpp"
#include "src/rules/flag_schedule.hpp"
#include "src/rules/game_time.hpp"
#include "src/rules/validation/validate.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace::test {
namespace {

void promise(bool kept, const char* what) {
  if (!kept) {
    throw std::logic_error{what};
  }
}

std::filesystem::path as_file(std::string_view bytes) {
  static ScratchFolder folder;
  return folder.write("input", bytes);
}

bool fuzz_world_file(std::string_view input) {
  const auto world = load_world_file(as_file(input));
  promise(!world || load_world_file(as_file(format_world_file(*world))) == world,
          "a world reads back as it was written");
  return world.has_value();
}

/// A world file, all of whose schedules are taken for one flag's.
bool fuzz_schedules(std::string_view input) {
  const auto world = load_world_file(as_file(input));
  if (!world) {
    return false;
  }
  const FlagSchedule flag{world->schedules, world->time_zone};
  Time time = std::chrono::sys_days{std::chrono::year{2027} / 1 / 1};
  for (int change = 0; change < 8; ++change) {
    const auto next = flag.next_change(time);
    promise(!next || (*next > time && flag.is_set_at(*next) != flag.is_set_at(time) &&
                      flag.is_set_at(*next - Duration{1}) == flag.is_set_at(time)),
            "a flag changes where its schedules say");
    if (!next) {
      break;
    }
    time = *next;
  }
  return true;
}

bool fuzz_command(std::string_view input) {
  const auto command = command_from_json(input);
  const bool valid = command && validate(*command, ClockOptions{}).empty();
  promise(!valid || command_from_json(to_json_line(*command)) == command,
          "a command reads back as it was written");
  return valid;
}

bool fuzz_rathena_lines(std::string_view input) {
  const auto imported = rathena::import_world({.scripts = {as_file(input)}});
  promise(!imported || validate(imported->options).empty(), "an imported world is valid");
  return imported.has_value();
}

bool loads_once_written(const Expected<ImportedWorld>& imported) {
  static ScratchFolder folder;
  const auto file = folder / "world.json";
  const bool written = imported && write_imported_world(*imported, file);
  promise(!written || load_world_file(file).has_value(), "an imported world loads");
  return written;
}

bool fuzz_sql_dump(std::string_view input) {
  return loads_once_written(azerothcore::import_world({.dumps = {as_file(input)}}));
}

/// Presets, caps and phases are left to the world that includes the map, so it need not load.
bool fuzz_tiled_map(std::string_view input) {
  return tiled::import_world({.maps = {as_file(input)}}).has_value();
}

bool fuzz_map_cache(std::string_view input) {
  const auto maps = rathena::load_map_caches({as_file(input)}, {"field"});
  for (const auto& [name, map] : maps.value_or(rathena::Maps{})) {
    promise(map->pixels.size() == map->width * map->height, "a map has all its cells");
  }
  return maps.has_value();
}

bool fuzz_duration(std::string_view input) {
  const auto duration = parse_duration(input);
  promise(!duration || (duration->count() >= 0 && to_seconds(*duration) <= limits::delay_seconds),
          "a duration is within its limits");
  return duration.has_value();
}

bool fuzz_window(std::string_view input) {
  const auto window = parse_window(input);
  promise(!window || (window->start.count() >= 0 && window->start < game_day &&
                      window->length.count() > 0 && window->length <= game_day),
          "a window lies within a day");
  return window.has_value();
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzz_targets() {
  static const std::map<std::string, FuzzTarget> targets{
      {"command", fuzz_command},      {"duration", fuzz_duration},
      {"map_cache", fuzz_map_cache},  {"rathena_lines", fuzz_rathena_lines},
      {"schedules", fuzz_schedules},  {"sql_dump", fuzz_sql_dump},
      {"tiled_map", fuzz_tiled_map},  {"window", fuzz_window},
      {"world_file", fuzz_world_file}};
  return targets;
}

}  // namespace populace::test
