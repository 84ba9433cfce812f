#pragma once

// Worlds are given as the text between their braces.

#include <boost/describe/enum_to_string.hpp>
#include <gtest/gtest.h>

#include "src/advice/warnings.hpp"
#include "src/config/world_reading.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {

inline std::vector<Warning> warnings_of(const std::string& fields) {
  ScratchFolder folder;
  folder.write("mask.pgm", "P2 2 1 255 0 255");
  folder.write("houses.csv", "x,z\n1,2\n");
  const auto reading = read_valid_world(folder.write("world.json", "{" + fields + "}"));
  EXPECT_TRUE(reading) << reading.error().message;
  return reading ? find_warnings(reading->world, reading->sources) : std::vector<Warning>{};
}

/// "PATH CODE" for each warning.
inline std::string findings(const std::string& fields) {
  std::string text;
  for (const auto& warning : warnings_of(fields)) {
    text += (text.empty() ? "" : ", ") + warning.path + " " +
            boost::describe::enum_to_string(warning.code, "");
  }
  return text;
}

/// The paths of the fields that do nothing, in order.
inline std::string ignored(const std::string& fields) {
  std::string paths;
  for (const auto& warning : warnings_of(fields)) {
    if (warning.code == WarningCode::ignored_field) {
      paths += (paths.empty() ? "" : " ") + warning.path;
    }
  }
  return paths;
}

struct FieldCase {
  std::string field;
  std::string idle;     ///< fields among which it does nothing
  std::string working;  ///< the nearest among which it does something
};

inline std::string spawners(const std::string& list) { return R"("populations": [)" + list + "]"; }

/// A lake from x = 0 to 100.
inline const std::string lake =
    R"("terrain": {"no_go": [[[0, -99], [100, -99], [100, 99], [0, 99]]]}, )";

inline std::string by_lake(const std::string& list) { return lake + spawners(list); }

}  // namespace populace
