#pragma once

#include <populace/error.hpp>
#include <string>

#include "src/cli/console.hpp"

namespace populace {

struct InitArguments {
  std::string path = "world.json";  ///< a .json or .jsonc file, or else a folder
};

/// `populace init`: writes a starter world with the schema beside it, and replaces no file.
Expected<void> run_init(const InitArguments& arguments, const Console& console);

struct SchemaArguments {
  bool openapi = false;  ///< of the service, in place of the schema of world files
};

/// `populace schema`.
Expected<void> run_schema(const SchemaArguments& arguments, const Console& console);

}  // namespace populace
