#include "src/cli/import.hpp"

#include <ostream>

#include "messages/text.hpp"
#include "src/cli/check.hpp"
#include "src/import/azerothcore/import.hpp"
#include "src/import/imported_world.hpp"
#include "src/import/modernuo/import.hpp"
#include "src/import/rathena/import.hpp"
#include "src/import/tibia/import.hpp"
#include "src/import/tiled/import.hpp"

namespace populace {
namespace {

/// The end of every format's import.
Expected<void> finish_import(const Expected<ImportedWorld>& world, const std::string& output,
                             const Console& console) {
  if (!world) {
    return tl::unexpected{world.error()};
  }
  return write_imported_world(*world, output).map([&](const SpawnerTotals& totals) {
    console.err << "Wrote " << printable(output) << ": "
                << describe_contents(world->options, totals) << '\n'
                << world->report.text();
  });
}

}  // namespace

Expected<void> run_import_rathena(const RathenaArguments& arguments, const Console& console) {
  const rathena::Sources sources{
      .scripts = {arguments.paths.begin(), arguments.paths.end()},
      .map_caches = {arguments.map_caches.begin(), arguments.map_caches.end()},
      .dialect = arguments.dialect};
  return finish_import(rathena::import_world(sources), arguments.output, console);
}

Expected<void> run_import_tibia(const ImportArguments& arguments, const Console& console) {
  return finish_import(tibia::import_world({arguments.paths.begin(), arguments.paths.end()}),
                       arguments.output, console);
}

Expected<void> run_import_modernuo(const ModernUoArguments& arguments, const Console& console) {
  const modernuo::Sources sources{.spawners = {arguments.paths.begin(), arguments.paths.end()},
                                  .regions = arguments.regions};
  return finish_import(modernuo::import_world(sources), arguments.output, console);
}

Expected<void> run_import_azerothcore(const AzerothCoreArguments& arguments,
                                      const Console& console) {
  const azerothcore::Sources sources{
      .dumps = {arguments.paths.begin(), arguments.paths.end()},
      .holidays = arguments.holidays,
      .dungeons = {arguments.dungeons.begin(), arguments.dungeons.end()},
      .time_zone = arguments.time_zone};
  return finish_import(azerothcore::import_world(sources), arguments.output, console);
}

Expected<void> run_import_tiled(const TiledArguments& arguments, const Console& console) {
  const tiled::Sources sources{.maps = {arguments.paths.begin(), arguments.paths.end()},
                               .mapping = arguments.mapping};
  return finish_import(tiled::import_world(sources), arguments.output, console);
}

}  // namespace populace
