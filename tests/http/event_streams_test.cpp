#include "src/http/event_streams.hpp"

#include <gtest/gtest.h>
#include <random>
#include <sstream>

#include "src/state/kept_events.hpp"

namespace populace::test {
namespace {

/// A service that answers at once, keeps its newest events and replays them to who resumes.
class EventStreamsTest : public testing::Test, public Gateway {
 public:
  static constexpr std::size_t capacity = 100;

  /// One batch. With a `padding` of 64 KiB, each event fills a chunk.
  void publish(std::uint64_t count, std::size_t padding = 0) {
    std::vector<Event> events;
    for (std::uint64_t made = 0; made < count; ++made) {
      PhaseChanged event;
      event.seq = ++last_event;
      event.phase.assign(padding, 'x');
      events.emplace_back(event);
    }
    published.insert(published.end(), events.begin(), events.end());
    log.append(std::move(events));
  }

  HttpResponse resume(std::uint64_t after) {
    return streams.open({.last_event_id = std::to_string(after)});
  }

  /// The ids and notices in a stream's next chunk.
  static std::string next_of(const HttpResponse& response) {
    std::istringstream chunk{response.stream().value_or("id: end")};
    std::string words;
    for (std::string line; std::getline(chunk, line);) {
      if (line.starts_with("id: ") || line.starts_with(R"(data: {"event")")) {
        words += line.substr(line.find(' '));
      }
    }
    return words;
  }

  static std::string ids(std::uint64_t first, std::uint64_t last) {
    std::string words;
    for (auto seq = first; seq <= last; ++seq) {
      words.append(" ").append(std::to_string(seq));
    }
    return words;
  }

  static std::string missed(std::uint64_t next) {
    return R"( {"event":"events_missed","next":)" + std::to_string(next) + "}";
  }

  std::unique_ptr<ServicePort> open(ServicePort::Receiver receiver) override {
    return std::make_unique<Port>(*this, std::move(receiver));
  }
  [[nodiscard]] bool is_running() const override { return true; }
  [[nodiscard]] bool is_in_touch() const override { return true; }
  [[nodiscard]] std::size_t running_actors() override { return 0; }

  std::uint64_t last_event = 0;
  std::uint64_t kept_events = 1000;
  std::vector<Event> published;
  int replays = 0;
  std::function<void()> before_each_answer = [] {};
  SharedEventLog log{capacity};
  BlockingCaller service{*this};
  EventStreams streams{*this, service, log, 60};

 private:
  struct Port final : ServicePort {
    Port(EventStreamsTest& owner, Receiver receiver) : test{&owner}, say{std::move(receiver)} {}

    void send(ToService message) override {
      test->before_each_answer();
      if (const auto* call = std::get_if<Call>(&message)) {
        say(Reply{.id = call->id, .outcome = Status{.last_event = test->last_event}});
        return;
      }
      ++test->replays;
      const auto after = std::get<Subscribe>(message).after.value();
      const auto lost = test->last_event - std::min(test->last_event, test->kept_events);
      const auto passed = std::clamp(after, lost, test->last_event);
      if (passed != after) {
        say(EventsMissed{.next = passed + 1});
      }
      EventBatch kept;
      std::ranges::copy_if(test->published, std::back_inserter(kept.events),
                           [&](const Event& event) { return seq_of(event) > passed; });
      say(std::move(kept));
    }

    EventStreamsTest* test;
    Receiver say;
  };
};

TEST_F(EventStreamsTest, HoldAnEventOnceForSixtyReadersAndOnlyUntilTheLastHasIt) {
  publish(5);
  EXPECT_EQ(streams.load().queued_events, 0);
  std::vector<HttpResponse> readers(60);
  std::ranges::generate(readers, [&] { return streams.open({}); });
  EXPECT_EQ(streams.open({}).status, 503);
  publish(3);
  for (const auto& reader : readers) {
    EXPECT_EQ(streams.load().queued_events, 3);
    EXPECT_EQ(next_of(reader), ids(5, 8));
  }
  EXPECT_EQ(streams.load().queued_events, 0);
  publish(3);
  readers.clear();
  EXPECT_EQ(streams.load().queued_events, 0);
}

TEST_F(EventStreamsTest, LetASlowReaderGoAndHoldNothingMoreForIt) {
  const auto slow = streams.open({});
  const auto quick = streams.open({});
  EXPECT_EQ(next_of(slow) + next_of(quick), " 0 0");
  while (last_event < 10 * capacity) {
    publish(1);
    ASSERT_EQ(next_of(quick), ids(last_event, last_event));
    ASSERT_EQ(streams.load().queued_events, last_event <= capacity + 1 ? last_event : 0);
  }
  const auto resumed = resume(0);  // which must not bring the slow one back
  EXPECT_EQ(next_of(slow), R"( {"event":"reader_too_slow"})");
  EXPECT_EQ(next_of(slow), " end");
}

TEST_F(EventStreamsTest, KeepAReaderThatWasStillOpeningWhenASlowOneWasLetGo) {
  SharedEventLog::Cursor opening{log};
  while (last_event < 2 * capacity) {
    publish(1);
  }
  opening.seek(last_event);
  publish(1);
  EXPECT_NE(opening.batch({}), nullptr);
}

TEST_F(EventStreamsTest, LetNobodyGoForOneLargeBatchOrReplay) {
  publish(5 * capacity);
  const auto reader = resume(0);
  publish(capacity);
  EXPECT_EQ(next_of(reader), ids(1, 6 * capacity));
  publish(5 * capacity);
  publish(capacity);
  EXPECT_EQ(next_of(reader), ids(6 * capacity + 1, 12 * capacity));
}

TEST_F(EventStreamsTest, CountALargeAudienceAsManyEvents) {
  const auto reader = resume(0);
  publish(1);
  AudienceChanged crowd;
  crowd.seq = 2;
  crowd.audience.resize(100 * capacity);
  log.append({crowd});
  EXPECT_EQ(next_of(reader), R"( {"event":"reader_too_slow"})");
}

TEST_F(EventStreamsTest, GiveLargeEventsInSmallChunks) {
  const auto reader = resume(0);
  publish(2, std::size_t{64} << 10U);
  EXPECT_EQ(next_of(reader), " 1");
  EXPECT_EQ(next_of(reader), " 2");
}

TEST_F(EventStreamsTest, ShareWhatIsReplayedWhereverEachReaderResumes) {
  publish(50);
  std::vector<std::pair<std::uint64_t, HttpResponse>> readers;
  for (const std::uint64_t after : {40, 20, 30, 0, 10, 49}) {
    readers.emplace_back(after, resume(after));
  }
  EXPECT_EQ(replays, 3);
  EXPECT_EQ(streams.load().queued_events, 50);
  for (const auto& [after, reader] : readers) {
    EXPECT_EQ(next_of(reader), ids(after + 1, 50));
  }
}

TEST_F(EventStreamsTest, TellOfEachGapInItsPlace) {
  kept_events = 2;
  publish(9);
  EXPECT_EQ(next_of(resume(3)), missed(8) + ids(8, 9));
  EXPECT_EQ(next_of(resume(12)), missed(10));
  kept_events = 0;
  const auto reader = resume(8);
  EXPECT_EQ(next_of(reader), missed(10));
  publish(1);
  log.append(EventsMissed{.next = 20});
  EXPECT_EQ(next_of(reader), " 10" + missed(20));
  last_event = 19;
  publish(1);
  streams.close();
  EXPECT_EQ(next_of(reader), " 20");
  EXPECT_EQ(next_of(reader), " end");
  EXPECT_EQ(streams.open({}).status, 503);
}

TEST_F(EventStreamsTest, TellOfNoGapWhereTheServiceDoesNot) {
  last_event = 2;
  publish(2);
  last_event = 7;
  const auto reader = resume(0);
  last_event = 9;
  publish(1);
  EXPECT_EQ(next_of(reader), " 3 4 10");
}

TEST_F(EventStreamsTest, GiveEachReaderEveryEventOnceWhateverComesWhileItStarts) {
  std::mt19937 random{1};
  before_each_answer = [&] { publish(random() % 3); };
  std::array<std::pair<std::uint64_t, HttpResponse>, 4> readers{};
  for (int round = 0; round < 100; ++round) {
    for (auto& [after, reader] : readers) {
      if (!reader.stream || random() % 3 == 0) {
        after = last_event - std::min<std::uint64_t>(last_event, random() % 30);
        reader = resume(after);
      }
    }
    publish(1);
    for (auto& [after, reader] : readers) {
      ASSERT_EQ(next_of(reader), ids(std::exchange(after, last_event) + 1, last_event));
    }
  }
}

}  // namespace
}  // namespace populace::test
