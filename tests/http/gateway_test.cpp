#include "src/http/gateway.hpp"

#include <gtest/gtest.h>
#include <stdexcept>

#include "src/http/blocking_caller.hpp"

namespace populace::test {
namespace {

TEST(Gateway, FailsAsAWholeWhenAPortLosesItsActorButNotWhenOneIsClosed) {
  const auto gateway = start_gateway({}, {.threads = 1}).value();
  BlockingCaller service{*gateway};
  EXPECT_TRUE(BlockingCaller{*gateway}.status());
  EXPECT_TRUE(service.status());
  EXPECT_TRUE(gateway->is_running());

  BlockingCaller faulty{*gateway, [](const FromService&) { throw std::runtime_error{"a bug"}; }};
  faulty.port().send(Subscribe{.after = 99});  // which is answered `EventsMissed`
  EXPECT_EQ(faulty.status().error().code, ErrorCode::unavailable);
  EXPECT_FALSE(gateway->is_running());
  EXPECT_TRUE(service.status().error().message.starts_with("the service is stopping"));
  EXPECT_TRUE(
      BlockingCaller{*gateway}.status().error().message.starts_with("the service is stopping"));
}

}  // namespace
}  // namespace populace::test
