#include "actors/registry/command_runner.hpp"

#include <fmt/format.h>
#include <utility>

#include "actors/registry/sync.hpp"
#include "actors/registry/world_file.hpp"
#include "messages/command_type.hpp"
#include "messages/is_one_of.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

Error store_fails(const std::string& cause) {
  return {.code = ErrorCode::unavailable, .message = "the store fails: " + cause};
}

template <class Part, class SomeCommand>
concept Handles = requires(Part& part, SomeCommand& command) { part.on(command, Request{}); };

/// Gives a command to the first of `parts` that has a handler for it.
template <class SomeCommand, class Part, class... Others>
Handled offer(SomeCommand& command, const Request& request, Part& part, Others&... others) {
  if constexpr (Handles<Part, SomeCommand>) {
    return part.on(command, request);
  } else {
    return offer(command, request, others...);
  }
}

}  // namespace

CommandRunner::CommandRunner(HomeState& state)
    : state_{&state},
      owner_commands_{state.zones, state.caps, state.owners},
      listings_{state.router, state.zones, state.owners.directory()} {}

void CommandRunner::sync(Caller caller) {
  if (store_error_) {
    tell_caller(state_->home.self(), caller, store_fails(*store_error_));
  } else {
    state_->zones.player_feed().release_all();
    answer_when_committed(*state_, std::move(caller));
  }
}

void CommandRunner::apply_first_world_file(ApplyWorld file, bool resumes) {
  const auto& log = state_->home.self().log();
  if (const auto applied = apply(std::move(file)); !applied) {
    world_error_ = applied.error().message;
    log.error("the world file was refused, so only stored state runs: " + *world_error_);
  } else if (resumes) {
    log.info(fmt::format(
        "going on from stored state; by the world file, {} added, {} updated, {} removed",
        applied->added, applied->updated, applied->removed));
  }
}

void CommandRunner::run(IncomingCommand incoming) {
  auto& [command, caller, request_id] = incoming;
  const auto* sender = caller ? std::get_if<CallSender>(&*caller) : nullptr;
  const bool awaited = caller && (sender == nullptr || sender->actor);
  const auto request =
      caller ? state_->callers.admit(std::move(*caller), std::move(request_id), type_of(command))
             : Request{};
  if (!request) {
    return;
  }
  // These need no commit, so they are answered at once, even while the store fails.
  const bool only_reads = is_one_of<TryGetSpawnerOf, ListSpawners, ListEntities, GetStatus,
                                    GetSchedules, GetSpawner, GetHistory>(command);
  // A refusal would reach nobody, so a command that nobody waits for runs all the same.
  if (store_error_ && !only_reads && awaited) {
    state_->callers.deliver({.request = *request, .outcome = store_fails(*store_error_)}, false);
    return;
  }
  const auto tag = command_tag(command);
  const auto problems = validate(command, state_->home.settings().options.clock);
  auto outcome = problems.empty() ? execute(command, *request) : to_error(problems);
  if (!outcome) {
    return;
  }
  if (const auto* error = std::get_if<Error>(&*outcome); error != nullptr && !awaited) {
    state_->home.self().log().warn(fmt::format("{} failed: {}", tag, error->message));
  }
  Answer answer{.request = *request, .outcome = std::move(*outcome)};
  only_reads ? state_->callers.deliver(std::move(answer), false)
             : state_->home.answer(std::move(answer));
}

Handled CommandRunner::execute(Command& command, const Request& request) {
  return std::visit(
      [&]<class SomeCommand>(SomeCommand& some) -> Handled {
        using boost::mp11::mp_contains;
        using OwnCommands = boost::mp11::mp_list<ListEntities, ApplyWorld, GetStatus, DrainNode>;
        if constexpr (mp_contains<OwnCommands, SomeCommand>::value) {
          return on(some, request);
        } else if constexpr (mp_contains<decltype(ToClock::command), SomeCommand>::value) {
          return state_->clock.forward(std::move(some), request);
        } else if constexpr (mp_contains<GarrisonCommand, SomeCommand>::value) {
          return state_->garrisons.forward(std::move(some), request);
        } else {
          return offer(some, request, state_->router, owner_commands_, state_->players,
                       state_->bosses, listings_, state_->instances, state_->encounters,
                       state_->caps, state_->schedules, state_->controls);
        }
      },
      command);
}

Handled CommandRunner::on(const ListEntities& query, const Request& request) {
  auto page = listings_.entities(query);
  if (!page || !request || store_error_) {  // an owner's answer would wait for the store
    return to_outcome(std::move(page));
  }
  listings_.add_details(std::move(*page), state_->callers, request);
  return std::nullopt;
}

Handled CommandRunner::on(ApplyWorld& command, const Request& /*request*/) {
  return to_outcome(apply(std::move(command)));
}

Expected<WorldChanges> CommandRunner::apply(ApplyWorld file) {
  const bool dry_run = file.dry_run;
  const auto digest = state_->home.in_cluster() ? digest_of(file) : Digest{};
  auto changes = apply_world(std::move(file), *state_);
  if (changes && !dry_run) {
    world_error_.reset();
    if (state_->home.in_cluster()) {
      state_->home.put(
          WorldFileRow{.digest = digest, .garrisons = state_->garrisons.file_templates()});
      state_->home.send_to_hub(WorldFileApplied{.digest = digest});
    }
  }
  return changes;
}

Handled CommandRunner::on(const DrainNode& /*command*/, const Request& /*request*/) {
  // In a cluster the hub takes it.
  return Error{.code = ErrorCode::invalid_argument, .message = "this is not a node of a cluster"};
}

Handled CommandRunner::on(const GetStatus& /*command*/, const Request& request) {
  return Status{
      .zones = listings_.zones(state_->positions),
      .last_event = state_->subscribers.last_event(),
      .open_requests = static_cast<std::int64_t>(state_->callers.open()) - (request ? 1 : 0),
      .unfinished_jobs = static_cast<std::int64_t>(state_->garrisons.unfinished_jobs()),
      .store_error = store_error_,
      .world_error = world_error_};
}

}  // namespace populace
