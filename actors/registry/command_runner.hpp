#pragma once

#include <optional>
#include <string>
#include <utility>

#include "actors/registry/held_commands.hpp"
#include "actors/registry/home_state.hpp"
#include "actors/registry/listings.hpp"
#include "actors/registry/owner_commands.hpp"

namespace populace {

/// Checks a command, gives it to the part that it is for, and sees that it is answered.
class CommandRunner {
 public:
  explicit CommandRunner(HomeState& state);

  void run(IncomingCommand incoming);
  void sync(Caller caller);
  /// The lists that the service was started with. If they are refused, `get_status` says why.
  void apply_first_world_file(ApplyWorld file, bool resumes);
  /// While there is an error, commands that need a commit are refused.
  void set_store_error(std::optional<std::string> error) { store_error_ = std::move(error); }

 private:
  Handled execute(Command& command, const Request& request);
  Handled on(const ListEntities& query, const Request& request);
  Handled on(ApplyWorld& command, const Request& request);
  Handled on(const GetStatus& command, const Request& request);
  static Handled on(const DrainNode& command, const Request& request);
  Expected<WorldChanges> apply(ApplyWorld file);

  HomeState* state_;
  OwnerCommands owner_commands_;
  Listings listings_;
  std::optional<std::string> store_error_;
  std::optional<std::string> world_error_;
};

}  // namespace populace
