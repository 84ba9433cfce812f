// libFuzzer's way in. scripts/fuzz names the target in POPULACE_FUZZ_TARGET.

#include <cstdlib>

#include "tests/fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  static const auto target = populace::test::fuzz_targets().at(std::getenv("POPULACE_FUZZ_TARGET"));
  target({bytes, size});
  return 0;
}
