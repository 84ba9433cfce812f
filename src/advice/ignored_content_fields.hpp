#pragma once

#include <populace/definitions.hpp>

#include "src/advice/field_table.hpp"

namespace populace {

/// The fields that say what spawns and where, which spawners and waves share.
void review_content_fields(const SpawnerDefinition& spawner, const FieldContext& context,
                           const FieldPath& path, WarningList& warnings);

}  // namespace populace
