#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <populace/options.hpp>
#include <populace/store.hpp>
#include <populace/world_protocol.hpp>
#include <variant>

namespace populace::test {

using ToWorld = std::variant<AttachRequest, Orders>;
using FromWorld = std::variant<Attach, WorldReport>;
using ToClient = std::variant<Reply, EventBatch, EventsMissed>;

/// One start of the real actors, run a turn at a time. Destroying it drops all undelivered mail.
class Process {
 public:
  /// Throws if it cannot start. Its client resumes after the event `last_event`.
  Process(const SpawnerOptions& options, std::shared_ptr<Store> store, Time now,
          std::uint64_t last_event);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// False if no actor has a message.
  bool run_one();
  /// Has the actor whose turn is next fail after it. False if it is not one that is restarted.
  bool fail_next_actor();
  /// Moves the clock, and wakes whatever is due or waits for idle time.
  void advance_to(Time now);

  /// Ends the world's connection, and makes a new one.
  void reconnect_world();
  void send(FromWorld message);
  void send(Call call);
  std::optional<ToWorld> take_for_world();
  std::optional<ToClient> take_for_client();

  /// Runs the actors until they rest, and answers a query.
  Outcome ask(Command query);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace populace::test
