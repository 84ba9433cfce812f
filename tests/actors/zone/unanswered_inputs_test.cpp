#include "actors/zone/unanswered_inputs.hpp"

#include <gtest/gtest.h>

namespace populace::test {
namespace {

TEST(AnOwnersUnansweredInputs, LeaveInOrderAndKnowWhatIsAmongThem) {
  UnansweredInputs inputs;
  const ToOwner marker{Notices{}};
  for (const auto& message : {ToOwner{Redefine{}}, marker, ToOwner{Suspend{}}}) {
    inputs.push(message);
  }
  EXPECT_EQ(inputs.size(), 3);
  EXPECT_TRUE(inputs.has_redefine());
  EXPECT_TRUE(std::holds_alternative<Redefine>(inputs.pop().input()));
  EXPECT_FALSE(inputs.has_redefine());
  EXPECT_TRUE(UnansweredInputs::holds(marker));
  inputs.pop();
  EXPECT_FALSE(UnansweredInputs::holds(marker));
  EXPECT_TRUE(inputs.has_suspend());
  inputs.pop();
  EXPECT_TRUE(inputs.empty());
  inputs.push(marker);
  EXPECT_TRUE(std::holds_alternative<Notices>(inputs.front()));
}

TEST(AnOwnersUnansweredInputs, MayBeTooManyToFreeRecursively) {
  const ToOwner last{Wake{}};
  {
    UnansweredInputs inputs;
    for (int count = 0; count < 300'000; ++count) {
      inputs.push(ToOwner{Wake{}});
    }
    inputs.push(last);
  }
  EXPECT_FALSE(UnansweredInputs::holds(last));
}

}  // namespace
}  // namespace populace::test
