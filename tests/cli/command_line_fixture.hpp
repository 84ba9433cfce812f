#pragma once

#include <gtest/gtest.h>
#include <sstream>

#include "src/cli/command_line.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {

class CommandLine : public testing::Test {
 protected:
  int run(std::vector<std::string> arguments) {
    out.str({});
    err.str({});
    return static_cast<int>(run_command_line(std::move(arguments), {.out = out, .err = err}));
  }

  ScratchFolder folder;
  std::string world = folder.write(
      "world.json", R"({"seed": 5, "populations": [{"name": "s", "zone": "wood", "count": 3}]})");
  std::ostringstream out;
  std::ostringstream err;
};

}  // namespace populace
