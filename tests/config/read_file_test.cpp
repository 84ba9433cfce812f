#include "src/config/read_file.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "src/config/json_file.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

template <class T>
std::string file_error(const Expected<T>& result) {
  return result ? "read" : result.error().message;
}

TEST(ReadFile, ItGivesEveryByteUpToTheLimit) {
  ScratchFolder folder;
  const std::string bytes(100'000, '\0');
  const auto file = folder.write("f", bytes);
  EXPECT_TRUE(read_file(file, bytes.size()) == bytes);
  EXPECT_TRUE(contains(file_error(read_file(file, 99'999)), "limit of 99999 bytes"));
}

TEST(ReadFile, AnOversizedFileIsRefusedByItsSize) {
  ScratchFolder folder;
  const auto file = folder.write("huge.json", "");
  std::filesystem::resize_file(file, limits::file_bytes + 1);
  EXPECT_TRUE(
      contains(file_error(read_file(file)), "huge.json: is larger than the limit of 256 MiB"));
}

TEST(ReadFile, AnErrorNamesTheFileAndTheCause) {
  ScratchFolder folder;
  const auto file = folder.write("f", "[,");
  EXPECT_EQ(read_file(folder / "gone").error().code, ErrorCode::not_found);
  EXPECT_TRUE(contains(file_error(read_file(folder / "")), "cannot be read: Is a directory"));
  EXPECT_TRUE(contains(file_error(read_file(file.string() + '\0' + "x")), R"(f\x00x: cannot)"));
  EXPECT_TRUE(contains(file_error(read_json_file(file)), "/f: line 1, column 2: "));
}

}  // namespace
}  // namespace populace
