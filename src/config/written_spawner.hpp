#pragma once

#include <bitset>
#include <optional>
#include <populace/definitions.hpp>
#include <string>
#include <variant>
#include <vector>

#include "messages/json/fields.hpp"
#include "messages/json/parse.hpp"
#include "messages/problems.hpp"

namespace populace {

inline constexpr auto spawner_field_names = field_names<SpawnerDefinition>;

/// A bit for each of `spawner_field_names`.
using SpawnerFieldSet = std::bitset<spawner_field_names.size()>;

using PresetNames = std::variant<std::string, std::vector<std::string>>;

/// A spawner or a preset as a file has it, before presets are applied.
struct WrittenSpawner : SpawnerDefinition {
  std::optional<PresetNames> preset{};
  SpawnerFieldSet given{};  ///< with a value or as null
};
BOOST_DESCRIBE_STRUCT(WrittenSpawner, (SpawnerDefinition), (preset))

void read_json(const Json& json, WrittenSpawner& out, const FieldPath& path, Problems& problems);

}  // namespace populace
