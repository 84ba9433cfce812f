#include "actors/runtime/mailbox.hpp"

#include <caf/actor_system_config.hpp>
#include <condition_variable>
#include <gtest/gtest.h>
#include <mutex>
#include <thread>
#include <vector>

#include "actors/runtime/actor.hpp"

namespace populace::test {
namespace {

class AMailbox : public testing::Test {
 protected:
  AMailbox() {
    caf::actor_system_config config;
    configure_caf(config);  // CAF 1.x can hold only the types that are registered
  }
};

Mailbox::Posted post_number(Mailbox& mailbox, std::int32_t number) {
  auto mail = make_mail(nullptr, number);
  return mailbox.post(mail);
}

std::int32_t number_in(const caf::mailbox_element& mail) {
  return *caf_versions::content_of<std::int32_t>(mail);
}

std::vector<std::int32_t> read_numbers(Mailbox& mailbox) {
  std::vector<std::int32_t> numbers;
  while (mailbox.front([](caf::mailbox_element& mail) { return number_in(mail) < 0; }) != nullptr) {
    numbers.push_back(number_in(*mailbox.pop()));
  }
  return numbers;
}

TEST_F(AMailbox, KeepsTheOrderOfItsMailWithTheUrgentFirst) {
  Mailbox mailbox;
  for (const auto number : {1, -1, 2, -2, 3}) {
    post_number(mailbox, number);
  }
  EXPECT_EQ(read_numbers(mailbox), (std::vector{-1, -2, 1, 2, 3}));
}

TEST_F(AMailbox, AsksOnlyTheFirstSenderToWakeItsActor) {
  Mailbox mailbox;
  ASSERT_TRUE(mailbox.try_idle());
  EXPECT_EQ(post_number(mailbox, 1), Mailbox::Posted::woke);
  EXPECT_EQ(post_number(mailbox, 2), Mailbox::Posted::queued);
  EXPECT_FALSE(mailbox.try_idle());
}

TEST_F(AMailbox, BouncesWhatIsLeftWhenItCloses) {
  Mailbox mailbox;
  post_number(mailbox, 1);
  mailbox.front(nullptr);
  post_number(mailbox, 2);
  std::vector<std::int32_t> bounced;
  mailbox.close([&](const caf::mailbox_element& mail) { bounced.push_back(number_in(mail)); });
  EXPECT_EQ(bounced, (std::vector{1, 2}));
  EXPECT_EQ(post_number(mailbox, 3), Mailbox::Posted::refused);
}

TEST_F(AMailbox, LosesNoMailAndNoWakeUpBetweenThreads) {
  constexpr std::int32_t each = 20'000;
  Mailbox mailbox;
  std::mutex mutex;
  std::condition_variable changed;
  bool woken = false;
  const auto send_from = [&](std::int32_t first) {
    for (auto number = first; number < first + each; ++number) {
      if (post_number(mailbox, number) == Mailbox::Posted::woke) {
        const std::scoped_lock lock{mutex};
        woken = true;
        changed.notify_one();
      }
    }
  };
  std::vector<std::int32_t> next{0, each};
  const std::jthread one{send_from, 0};
  const std::jthread other{send_from, each};
  while (true) {
    for (const auto number : read_numbers(mailbox)) {
      ASSERT_EQ(number, next.at(number / each)++);
    }
    if (next == std::vector{each, 2 * each}) {
      break;
    }
    if (mailbox.try_idle()) {
      std::unique_lock lock{mutex};
      changed.wait(lock, [&] { return std::exchange(woken, false); });
    }
  }
}

}  // namespace
}  // namespace populace::test
