#include "src/cli/check.hpp"

#include <fmt/core.h>
#include <ostream>
#include <set>

#include "messages/text.hpp"
#include "src/config/world_file.hpp"
#include "src/simulate/wording.hpp"

namespace populace {

Expected<void> run_check(const CheckArguments& arguments, const Console& console) {
  return load_world_file(arguments.world).map([&](const SpawnerOptions& world) {
    console.out << printable(arguments.world) << " is valid: " << describe_contents(world) << '\n';
  });
}

std::string describe_contents(const SpawnerOptions& world) {
  std::int64_t entities = 0;
  std::set<std::string_view> zones;
  for (const auto& spawner : world.populations) {
    entities += spawner.count;
    zones.insert(spawner.zone);
  }
  auto text =
      fmt::format("{} for {} in {}", counted(std::ssize(world.populations), "spawner"),
                  counted(entities, "entity", "entities"), counted(std::ssize(zones), "zone"));
  if (!world.bosses.empty()) {
    text += ", " + counted(std::ssize(world.bosses), "boss", "bosses");
  }
  if (!world.garrisons.empty()) {
    text += ", " + counted(std::ssize(world.garrisons), "garrison");
  }
  return text;
}

}  // namespace populace
