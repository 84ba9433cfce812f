#include "src/http/backup_route.hpp"

#include <gtest/gtest.h>

#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

Expected<NewBackup> make_empty_backup(const std::stop_token& /*stop*/) {
  return NewBackup{std::tmpfile(), [](std::FILE* file) { std::fclose(file); }};
}

TEST(BackupRoute, RefusesOneWhoseTurnDoesNotCome) {
  BackupRoute route{make_empty_backup, Duration{}};
  auto first = route.answer();
  EXPECT_EQ(first.status, 200);
  EXPECT_TRUE(contains(route.answer().body, "another backup is still under way"));
  first = {};
  EXPECT_EQ(route.answer().status, 200);
}

TEST(BackupRoute, KeepsNobodyWaitingOnceItIsClosed) {
  BackupRoute route{make_empty_backup, std::chrono::hours{1}};
  const auto first = route.answer();
  route.close();
  EXPECT_EQ(route.answer().status, 503);
}

}  // namespace
}  // namespace populace::test
