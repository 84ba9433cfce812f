// The fuzzers' seeds and findings. A file whose name begins with "bad" must be refused.

#include <filesystem>
#include <fstream>
#include <gtest/gtest.h>
#include <sstream>

#include "tests/fuzz/targets.hpp"

namespace populace::test {
namespace {

TEST(FuzzCorpus, IsTakenOrRefusedAsItsNamesSay) {
  for (const auto& [name, target] : fuzz_targets()) {
    for (const auto& file : std::filesystem::directory_iterator{CORPUS "/" + name}) {
      std::ostringstream bytes;
      bytes << std::ifstream{file.path(), std::ios::binary}.rdbuf();
      EXPECT_NE(target(bytes.str()), file.path().filename().string().starts_with("bad")) << file;
    }
  }
}

}  // namespace
}  // namespace populace::test
