#pragma once

#include <populace/garrison.hpp>
#include <populace/terrain.hpp>
#include <span>
#include <vector>

namespace populace {

/// Clusters buildings into towns by DBSCAN, from west to east. `zones` is left empty.
///
/// A building on the border of two towns joins that of its nearest core building, and a town is
/// named after its centre. So neither the buildings' order nor an edit elsewhere changes a town.
std::vector<Town> find_towns(std::span<const Building> buildings, const TownSearch& search);

}  // namespace populace
