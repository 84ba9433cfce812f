#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <populace/error.hpp>
#include <string>
#include <vector>

#include "src/cli/console.hpp"
#include "src/import/rathena/dialect.hpp"

namespace populace {

struct ImportArguments {
  std::vector<std::string> paths{};
  std::string output{};
};

struct RathenaArguments : ImportArguments {
  std::vector<std::string> map_caches{};
  rathena::Dialect dialect = rathena::Dialect::rathena;
};

struct ModernUoArguments : ImportArguments {
  std::optional<std::filesystem::path> regions{};
};

struct AzerothCoreArguments : ImportArguments {
  std::optional<std::filesystem::path> holidays{};
  std::vector<std::uint32_t> dungeons{};
  std::string time_zone = "UTC";
};

struct TiledArguments : ImportArguments {
  std::optional<std::filesystem::path> mapping{};
};

// `populace import FORMAT`.
Expected<void> run_import_rathena(const RathenaArguments& arguments, const Console& console);
Expected<void> run_import_tibia(const ImportArguments& arguments, const Console& console);
Expected<void> run_import_modernuo(const ModernUoArguments& arguments, const Console& console);
Expected<void> run_import_azerothcore(const AzerothCoreArguments& arguments,
                                      const Console& console);
Expected<void> run_import_tiled(const TiledArguments& arguments, const Console& console);

}  // namespace populace
