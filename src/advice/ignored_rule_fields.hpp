#pragma once

#include <populace/definitions.hpp>

#include "src/advice/field_table.hpp"

namespace populace {

/// The fields of a spawner's rules.
void review_rule_fields(const SpawnerDefinition& spawner, const FieldContext& context,
                        const FieldPath& path, WarningList& warnings);

/// The fields that a wave has less use for than a spawner.
void review_wave_fields(const WaveDefinition& wave, const FieldContext& context,
                        const FieldPath& path, WarningList& warnings);

}  // namespace populace
