#pragma once

// Commands, results and events as CAF messages of their own types. There are over a hundred, so
// their templates are instantiated here alone.

#include <caf/message_handler.hpp>
#include <functional>
#include <populace/commands.hpp>
#include <populace/events.hpp>

#include "actors/runtime/actor.hpp"

namespace populace {

/// `others`, and after them a handler for each type of command.
caf::behavior with_command_handlers(const caf::message_handler& others,
                                    const std::function<void(Command)>& take);

/// Answers a request with the result, or with a CAF error.
void deliver_outcome(caf::response_promise& promise, Outcome outcome);

void send_event(const Self& self, const caf::actor& receiver, Event event);

}  // namespace populace
