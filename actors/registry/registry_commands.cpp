// How the registry checks a command, finds the part that it is for, and answers.

#include <fmt/format.h>
#include <utility>

#include "actors/registry/registry_state.hpp"
#include "actors/registry/sync.hpp"
#include "actors/registry/world_file.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

template <class... Candidates>
bool is_one_of(const Command& command) {
  return (std::holds_alternative<Candidates>(command) || ...);
}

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

void Registry::take(Call& call) {
  if (const auto problems = validate_request_id(call.request_id); !problems.empty()) {
    if (const auto sender = self_.sender()) {
      self_.send(sender, Reply{.id = call.id, .outcome = to_error(problems)});
    } else {
      self_.log().warn("a call failed: " + to_error(problems).message);
    }
    return;
  }
  std::optional<Caller> caller;
  // Even without a sender to answer, a `request_id` must be remembered.
  if (auto sender = self_.sender(); sender || !call.request_id.empty()) {
    caller = CallSender{.actor = std::move(sender), .id = call.id};
  }
  run(std::move(call.command), std::move(caller), std::move(call.request_id));
}

void Registry::take(const Sync& request) {
  Caller caller = CallSender{.actor = self_.sender(), .id = request.id};
  if (auto promise = self_.promise()) {
    caller = std::move(*promise);
  }
  if (store_error_) {
    tell_caller(self_, caller, store_fails(*store_error_));
    return;
  }
  const auto query = [this](Command command, const Request& own) {
    if (auto outcome = execute(command, own)) {
      callers_.deliver({.request = own, .outcome = std::move(*outcome)}, false);
    }
  };
  // An answer is committed after all that its actor did before. A removal or a new day can concern
  // a boss, so bosses are asked last.
  const auto zones = [this](const NewRequest& next) {
    for (auto& [id, partition] : zones_.all()) {
      zones_.send_barrier(partition, next());
    }
  };
  const auto clock = [query](const NewRequest& next) { query(GetClock{}, next()); };
  const auto bosses_and_jobs = [this, query](const NewRequest& next) {
    for (const auto boss : bosses_.ids()) {
      query(GetBoss{boss}, next());
    }
    query(GetJob{}, next());
  };
  ask_in_rounds(callers_, {zones, clock, bosses_and_jobs},
                [this, caller = std::move(caller)](const Outcome& outcome) mutable {
                  tell_caller(self_, caller, outcome);
                });
}

void Registry::take(const Subscribe& subscription) {
  const auto subscriber = self_.sender();
  const auto done = subscriber ? subscribers_.subscribe(subscriber, subscription)
                               : failure(ErrorCode::invalid_argument, "it has no sender");
  if (done) {
    return;
  }
  if (auto promise = self_.promise()) {
    promise->deliver(to_caf_error(done.error()));
  } else {
    self_.log().warn("subscribe failed: " + done.error().message);
  }
}

void Registry::run(Command command, std::optional<Caller> caller, std::string request_id) {
  if (must_wait(command)) {
    held_.push_back({.command = std::move(command),
                     .caller = std::move(caller),
                     .request_id = std::move(request_id),
                     .since = self_.now()});
  } else {
    run_now(std::move(command), std::move(caller), std::move(request_id));
  }
}

void Registry::run_now(Command command, std::optional<Caller> caller, std::string request_id) {
  const auto* sender = caller ? std::get_if<CallSender>(&*caller) : nullptr;
  const bool awaited = caller && (sender == nullptr || sender->actor);
  const auto request =
      caller ? callers_.admit(std::move(*caller), std::move(request_id), type_of(command))
             : Request{};
  if (!request) {
    return;
  }
  // These need no commit, so they are answered at once, even while the store fails.
  const bool only_reads =
      is_one_of<TryGetSpawnerOf, ListSpawners, ListEntities, GetStatus>(command);
  // One that nobody waits for cannot be refused, so it is kept like all else.
  if (store_error_ && !only_reads && awaited) {
    callers_.deliver({.request = *request, .outcome = store_fails(*store_error_)}, false);
    return;
  }
  const auto tag = std::visit([](const auto& some) { return some.tag; }, command);
  const auto problems = validate(command, self_.rules().options.clock);
  auto outcome = problems.empty() ? execute(command, *request) : to_error(problems);
  if (!outcome) {
    return;
  }
  if (const auto* error = std::get_if<Error>(&*outcome); error != nullptr && !awaited) {
    self_.log().warn(fmt::format("{} failed: {}", tag, error->message));
  }
  Answer answer{.request = *request, .outcome = std::move(*outcome)};
  only_reads ? callers_.deliver(std::move(answer), false) : home_.answer(std::move(answer));
}

Handled Registry::execute(Command& command, const Request& request) {
  return std::visit(
      [&]<class SomeCommand>(SomeCommand& some) -> Handled {
        using boost::mp11::mp_contains;
        using OwnCommands = boost::mp11::mp_list<ActivateInstance, DeactivateInstance, ApplyWorld,
                                                 GetStatus, DrainNode>;
        if constexpr (mp_contains<OwnCommands, SomeCommand>::value) {
          return on(some, request);
        } else if constexpr (mp_contains<decltype(ToClock::command), SomeCommand>::value) {
          callers_.entrust(request, HomeActor::clock);
          self_.send(*clock_, ToClock{.request = request, .command = std::move(some)});
          return std::nullopt;
        } else if constexpr (mp_contains<GarrisonCommand, SomeCommand>::value) {
          return garrisons_.pass_on(std::move(some), request);
        } else {
          return offer(some, request, entities_, owners_, players_, bosses_, listings_);
        }
      },
      command);
}

Handled Registry::on(const ActivateInstance& command, const Request& /*request*/) {
  const auto done = owners_.activate({command.zone, command.instance});
  return done ? Outcome{} : done.error();
}

Handled Registry::on(const DeactivateInstance& command, const Request& /*request*/) {
  if (auto* instance = zones_.find({command.zone, command.instance})) {
    worlds_.deactivate(*instance);
  }
  return std::monostate{};
}

Handled Registry::on(ApplyWorld& command, const Request& /*request*/) {
  return to_outcome(apply(std::move(command)));
}

Expected<WorldChanges> Registry::apply(ApplyWorld file) {
  const bool dry_run = file.dry_run;
  const auto digest = home_.in_cluster() ? digest_of(file) : Digest{};
  auto changes = apply_world(std::move(file), owners_, bosses_, garrisons_);
  if (changes && !dry_run) {
    world_error_.reset();
    if (home_.in_cluster()) {
      home_.put(WorldFileRow{.digest = digest, .garrisons = garrisons_.file_templates()});
      home_.post(WorldFileApplied{.digest = digest});
    }
  }
  return changes;
}

Handled Registry::on(const DrainNode& /*command*/, const Request& /*request*/) {
  // In a cluster the hub takes it.
  return Error{.code = ErrorCode::invalid_argument, .message = "this is not a node of a cluster"};
}

Handled Registry::on(const GetStatus& /*command*/, const Request& request) {
  return Status{.zones = listings_.zones(links_, positions_),
                .last_event = subscribers_.last_event(),
                .open_requests = static_cast<std::int64_t>(callers_.open()) - (request ? 1 : 0),
                .unfinished_jobs = static_cast<std::int64_t>(garrisons_.unfinished_jobs()),
                .store_error = store_error_,
                .world_error = world_error_};
}

}  // namespace populace
