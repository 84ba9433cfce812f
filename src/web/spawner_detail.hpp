#pragma once

#include <string>

#include "src/web/ask.hpp"
#include "src/web/read_model.hpp"

namespace populace {

/// As JSON, all that a running service says of one spawner, set, boss or encounter in one instance:
/// its definition, its explanation, whether it is paused, and its history.
Expected<std::string> spawner_detail_json(const AskService& ask, SharedReadModel& shared_model,
                                          SpawnerId id, InstanceId instance);

}  // namespace populace
