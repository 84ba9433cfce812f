#pragma once

#include <cstdint>
#include <set>

#include "src/import/azerothcore/database.hpp"
#include "src/import/report.hpp"

namespace populace::azerothcore {

/// Takes out and counts the rows that a server would not load. What is left points at rows that
/// exist, no pool is its own ancestor, and every spawn has a kind and a delay within the limits.
void prune(Database& database, const std::set<std::uint32_t>& dungeons, ImportReport& notes);

}  // namespace populace::azerothcore
