#pragma once

// A run counts from 0, while its service's clock begins at a real date.

#include <populace/commands.hpp>
#include <populace/error.hpp>
#include <populace/events.hpp>
#include <populace/time.hpp>
#include <string>

namespace populace {

/// RFC 3339, or "now". The error's message is a cause, to follow the name of an option.
Expected<Time> parse_start_time(const std::string& text);

/// Turns the times of a service that began at `start` into those of the run.
void count_from(Time start, Event& event);
void count_from(Time start, Outcome& outcome);

}  // namespace populace
