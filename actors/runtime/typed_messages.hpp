#pragma once

// Commands, results and events as CAF messages of their own types. There are over a hundred, so
// their templates are instantiated here alone.

#include <caf/mailbox_element.hpp>
#include <optional>
#include <populace/commands.hpp>
#include <populace/events.hpp>

#include "actors/runtime/actor.hpp"

namespace populace {

/// Nothing if the mail holds anything but one command. A CAF handler for each type of command would
/// do the same, and take ten seconds to compile.
std::optional<Command> command_in(const caf::mailbox_element& mail);

/// Answers a request with the result, or with a CAF error.
void deliver_outcome(caf::response_promise& promise, Outcome outcome);

void send_event(const Self& self, const caf::actor& receiver, Event event);

}  // namespace populace
