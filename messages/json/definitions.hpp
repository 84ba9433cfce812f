#pragma once

// The JSON of the largest types, compiled once. Include this in place of `write.hpp` to use it.

#include <populace/commands.hpp>

#include "messages/json/write.hpp"

namespace populace {

extern template void write_json(JsonWriter&, const SpawnerDefinition&);
extern template void write_json(JsonWriter&, const BossDefinition&);
extern template void write_json(JsonWriter&, const EncounterDefinition&);
extern template void write_json(JsonWriter&, const GarrisonDefinition&);

}  // namespace populace
