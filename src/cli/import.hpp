#pragma once

#include <populace/error.hpp>
#include <string>
#include <vector>

#include "src/cli/console.hpp"

namespace populace {

struct RathenaArguments {
  std::vector<std::string> paths{};
  std::vector<std::string> map_caches{};
  std::string output{};
};

/// `populace import rathena`.
Expected<void> run_import_rathena(const RathenaArguments& arguments, const Console& console);

}  // namespace populace
