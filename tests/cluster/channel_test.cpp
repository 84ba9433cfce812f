#include "src/cluster/channel.hpp"

#include <gtest/gtest.h>

namespace populace::cluster {
namespace {

/// Returns the payloads that arrive.
std::vector<std::string> carry(Channel& from, Channel& to) {
  std::vector<std::string> payloads;
  for (const auto& chunk : from.take_outgoing()) {
    if (auto payload = to.receive(chunk).value()) {
      payloads.push_back(std::move(*payload));
    }
  }
  return payloads;
}

TEST(Channel, HoldsBackWhatIsPastItsWindowUntilTheOtherEndHasAnswered) {
  Channel here;
  Channel there;
  const std::string huge(Channel::chunk_bytes * Channel::window + 1, 'x');
  ASSERT_TRUE(here.post(huge));
  ASSERT_TRUE(here.post("after"));
  EXPECT_TRUE(carry(here, there).empty());
  EXPECT_TRUE(here.take_outgoing().empty());
  carry(there, here);
  EXPECT_EQ(carry(here, there), (std::vector<std::string>{huge, "after"}));
}

TEST(Channel, DoesNotAcknowledgeAcknowledgements) {
  Channel here;
  Channel there;
  for (std::uint64_t sent = 0; sent < Channel::window; ++sent) {
    ASSERT_TRUE(here.post("x"));
  }
  carry(here, there);
  carry(there, here);
  EXPECT_TRUE(here.take_outgoing().empty());
  EXPECT_TRUE(there.take_outgoing().empty());
}

TEST(Channel, FailsAtAGap) {
  Channel here;
  ASSERT_TRUE(here.post("lost"));
  ASSERT_TRUE(here.post("next"));
  EXPECT_FALSE(Channel{}.receive(here.take_outgoing().at(1)));
}

TEST(Channel, FailsWhenTheOtherEndIsTooFarBehind) {
  Channel here;
  ASSERT_TRUE(here.post(std::string(Channel::backlog_bytes + 1, 'x')));
  EXPECT_FALSE(here.post("more"));
}

}  // namespace
}  // namespace populace::cluster
