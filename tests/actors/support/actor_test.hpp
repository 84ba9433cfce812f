#pragma once

#include <gtest/gtest.h>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <utility>

#include "actors/protocol/timers.hpp"
#include "actors/runtime/manual_scheduler.hpp"
#include "tests/actors/support/probe.hpp"
#include "tests/actors/support/transcript.hpp"
#include "tests/placement/function_policy.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {

/// Times in tests are seconds since the start, when it is 06:00 on day 1. A game hour lasts 60.
Time at(double seconds);
inline const GameClock first_clock{.real_anchor = at(0),
                                   .game_anchor = GameTime{std::chrono::hours{6}}};

/// A request that somebody waits for.
inline const Request awaited{.number = RequestNumber{1}};

/// Actors on virtual time and no threads. The test fails if they log a warning that it never reads.
class ActorTest : public testing::Test {
 public:
  ~ActorTest() override;

 protected:
  caf::actor_system& system() { return manual_.system(); }
  /// Made from `options` when it is first asked for.
  const EnvironmentPtr& environment();
  Timekeeper& time() { return *time_; }

  /// Runs until no actor has a message left.
  void run();

  template <class Message>
  void send(const Probe& from, const caf::actor& to, Message message) {
    send_as(*from, to, std::move(message));
    run();
  }

  BlueprintPtr blueprint_of(Plan plan);

  /// The running actors that logs call `name`, oldest first.
  std::vector<caf::actor> actors_named(const std::string& name);
  /// The places in that list of those that have had a message since the last call.
  std::vector<int> messaged(const std::string& name);
  void crash(const caf::actor& actor);
  /// The next `count` actors of that name fail before they have read a message.
  void crash_each_new(const std::string& name, int count) { to_crash_[name] = count; }

  /// The warnings and errors since the last call.
  std::string logged();

  SpawnerOptions options{.seed = 1};
  FunctionPolicy::Function place = [](const PlacementCandidate& one) { return one.pose; };
  std::shared_ptr<FunctionPolicy> policy =
      std::make_shared<FunctionPolicy>([this](const auto& one) { return place(one); });
  Instruments instruments;
  std::size_t order_window = default_order_window;

 private:
  std::ostringstream log_;
  ManualSystem manual_;
  std::shared_ptr<Timekeeper> time_ = std::make_shared<Timekeeper>(Timekeeper::Virtual{at(0)});
  EnvironmentPtr environment_;
  std::map<std::string, std::map<caf::actor_id, caf::actor_addr>> seen_;
  std::set<caf::actor_id> messaged_;
  std::map<std::string, int> to_crash_;
};

inline std::optional<Pose> refuse_all(const PlacementCandidate& /*candidate*/) { return {}; }

}  // namespace populace::test
