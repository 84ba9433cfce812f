#pragma once

// The checks that guard input from files, code and the network alike. No problems means valid.

#include <functional>
#include <populace/commands.hpp>
#include <populace/geometry.hpp>
#include <populace/options.hpp>
#include <populace/world_protocol.hpp>
#include <string>
#include <string_view>

#include "messages/problems.hpp"

namespace populace {

/// Says where users find `path`, for a problem at `from` that points to a second place.
using PlaceNamer = std::function<std::string(const std::string& path, const std::string& from)>;

/// A whole world: options, clock, terrains and definitions, and the clashes between them.
Problems validate(const SpawnerOptions& options, const PlaceNamer& name_place = {});

/// All that can be judged without a world.
Problems validate(const Command& command);

/// That, and the phases, weekdays and speed, by a clock that is itself valid.
Problems validate(const Command& command, const ClockOptions& clock);

Problems validate(const UpdateEntity& update);
Problems validate(const RemoveEntity& removal);
Problems validate(const ConnectWorld& request);
Problems validate_request_id(std::string_view request_id);

/// Whether every part is finite and within the limit on coordinates.
bool in_range(const Pose& pose);

}  // namespace populace
