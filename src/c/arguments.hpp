#pragma once

// Reads and checks what a caller in C passes.

#include <bitset>
#include <cstdint>
#include <memory>
#include <populace/commands.hpp>
#include <populace/error.hpp>
#include <populace/events.hpp>
#include <populace/options.hpp>
#include <populace/populace.h>
#include <populace/store.hpp>
#include <string_view>
#include <variant>

namespace populace::c {

/// By their index in `Event`.
using EventTypes = std::bitset<std::variant_size_v<Event>>;

/// The error "ARGUMENT: CAUSE".
tl::unexpected<Error> bad_argument(std::string_view argument, std::string_view cause);
tl::unexpected<Error> null_argument(std::string_view argument);

/// The config in this release's size, whichever release's header the caller had.
Expected<populace_config> read_config(const populace_config* given);

Expected<SpawnerOptions> read_options(const char* world_file, const char* world_text);

/// Null if the config names none.
Expected<std::shared_ptr<Store>> open_store(const populace_config& config);

Expected<EventTypes> read_event_types(const char* list);
Expected<Time> read_time(std::int64_t milliseconds, std::string_view argument);
Expected<Call> read_call(const char* command);
Expected<Payload> read_state(const char* state);

}  // namespace populace::c
