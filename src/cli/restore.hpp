#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <string>

#include "src/cli/console.hpp"

namespace populace {

struct RestoreArguments {
  std::filesystem::path backup{};
  std::string state{};  ///< a file, or a database's address
  bool force = false;
};

/// `populace restore`.
Expected<void> run_restore(const RestoreArguments& arguments, const Console& console);

}  // namespace populace
