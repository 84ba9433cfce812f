#include "src/service/memory_limit.hpp"

#include <gtest/gtest.h>

#include "tests/support/scratch_folder.hpp"

namespace populace::test {
namespace {

class AControlGroup : public testing::Test {
 protected:
  void write(std::string_view file, std::string_view text) { folder_.write(file, text); }

  [[nodiscard]] std::optional<std::int64_t> limit() const {
    return cgroup_memory_limit(folder_ / "");
  }

 private:
  ScratchFolder folder_;
};

TEST_F(AControlGroup, HasTheLowestLimitOnTheWayToIt) {
  EXPECT_EQ(limit(), std::nullopt);
  write("proc/self/cgroup", "0::/games/populace");
  write("sys/fs/cgroup/games/populace/memory.max", "max");
  EXPECT_EQ(limit(), std::nullopt);
  write("sys/fs/cgroup/memory.max", "9000");
  write("sys/fs/cgroup/games/memory.max", "5000");
  EXPECT_EQ(limit(), 5000);
}

TEST_F(AControlGroup, MayBeOfVersion1) {
  write("proc/self/cgroup", "5:cpu:/other\n4:memory:/box");
  write("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712");
  write("sys/fs/cgroup/memory/box/memory.limit_in_bytes", "7000");
  EXPECT_EQ(limit(), 7000);
}

}  // namespace
}  // namespace populace::test
