#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tests/faults/game.hpp"
#include "tests/faults/promises.hpp"

namespace populace::test {

/// Gives random commands, and sends each again under its `request_id` until it has an answer.
///
/// Only one is open for each subject at a time, so their answers say what the state must be.
class Client {
 public:
  /// It begins by adding the seed's ruled spawners.
  Client(FaultContext& context, SpawnerOptions& world_file, Game& game, SlotChecker& slots,
         Promises& promises, Findings& findings);

  void give_a_command();
  /// False if another command for the clock is still open.
  bool command_the_clock(Command command);
  /// Sends a command that was answered long ago.
  void repeat_an_old_command();
  void repeat_open_commands();
  /// Positions are not stored, and a game sends them all the time.
  void repeat_players();

  void hear(const Reply& reply);
  std::vector<Call> take_calls() { return std::exchange(outbox_, {}); }

 private:
  struct TrackedCommand {
    std::string subject{};
    Command command{};
    std::optional<Outcome> answer{};
  };

  TrackedCommand draw();
  TrackedCommand about_a_spawner();
  TrackedCommand control_a_spawner();
  TrackedCommand about_an_entity();
  TrackedCommand about_a_player();
  TrackedCommand about_a_set();
  TrackedCommand reload();
  TrackedCommand about_an_instance();
  StartSpawnSet new_set(std::string zone, InstanceId instance);
  SetFlag change_flag(SetFlag where);
  std::optional<double> maybe_a_few_seconds();
  SpawnerDefinition any_spawner();
  bool give(TrackedCommand tracked);
  void send(std::size_t index);

  FaultContext* context_;
  SpawnerOptions* world_file_;
  Game* game_;
  SlotChecker* slots_;
  Promises* promises_;
  Findings* findings_;
  std::vector<SpawnerDefinition> ruled_spawners_;
  std::vector<TrackedCommand> commands_;
  std::map<std::string, std::size_t> open_;  ///< by subject
  std::vector<Call> outbox_;
};

}  // namespace populace::test
