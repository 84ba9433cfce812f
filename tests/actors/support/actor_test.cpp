#include "tests/actors/support/actor_test.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>

namespace populace::test {

Time at(double seconds) { return Time{std::chrono::days{20'000}} + to_delay(seconds); }

ActorTest::~ActorTest() { EXPECT_EQ(logged(), ""); }

const EnvironmentPtr& ActorTest::environment() {
  if (!environment_) {
    auto logger = std::make_shared<spdlog::logger>(
        "test", std::make_shared<spdlog::sinks::ostream_sink_st>(log_));
    logger->set_level(spdlog::level::warn);
    const Log log{std::move(logger)};
    auto settings = std::make_shared<const RunSettings>(
        options, RunId{77}, policy, [log](std::string_view failure) { log.error(failure); });
    environment_ = std::make_shared<const Environment>(Environment{.settings = std::move(settings),
                                                                   .time = time_,
                                                                   .log = log,
                                                                   .instruments = instruments,
                                                                   .order_window = order_window});
  }
  return environment_;
}

void ActorTest::run() {
  while (auto* actor = manual_.next_actor()) {
    const bool is_new = seen_[actor->name()].emplace(actor->id(), actor->address()).second;
    if (auto& to_crash = to_crash_[actor->name()]; is_new && to_crash > 0) {
      --to_crash;
      caf::anon_send<caf::message_priority::high>(caf::actor_cast<caf::actor>(actor),
                                                  caf::exit_msg{{}, caf::exit_reason::kill});
    }
    messaged_.insert(actor->id());
    manual_.run_one();
  }
}

BlueprintPtr ActorTest::blueprint_of(Plan plan) {
  return std::make_shared<const Blueprint>(std::move(plan), environment()->settings->calendar);
}

std::vector<caf::actor> ActorTest::actors_named(const std::string& name) {
  std::vector<caf::actor> running;
  for (const auto& [id, address] : seen_[name]) {
    auto actor = caf::actor_cast<caf::actor>(address);
    if (actor && !actor->getf(caf::abstract_actor::is_terminated_flag)) {
      running.push_back(std::move(actor));
    }
  }
  return running;
}

std::vector<int> ActorTest::messaged(const std::string& name) {
  std::vector<int> places;
  int index = 0;
  for (const auto& actor : actors_named(name)) {
    if (messaged_.erase(actor.id()) > 0) {
      places.push_back(index);
    }
    ++index;
  }
  return places;
}

void ActorTest::crash(const caf::actor& actor) {
  caf::anon_send_exit(actor, caf::exit_reason::kill);
  run();
}

std::string ActorTest::logged() {
  auto text = log_.str();
  log_.str({});
  return text;
}

}  // namespace populace::test
