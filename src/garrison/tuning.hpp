#pragma once

#include <cstdint>

/// The fixed numbers of the pipeline. Changing one changes the layout that a seed gives.
namespace populace::tuning {

/// The share of a job's disc that its sub-zones cover. Much more, and randomly placed discs no
/// longer fit.
inline constexpr double sub_zone_cover = 1.0 / 3;

/// The least distance between two sub-zones' centres, in radii. It lets them share 4% of their
/// area.
inline constexpr double sub_zone_separation = 1.8;

/// After this many sub-zones have found no place, no more are tried.
inline constexpr std::int64_t most_unplaced_sub_zones = 16;

/// A large job's sub-zones are cut into square plots for about this many groups each.
inline constexpr double groups_per_plot = 128;

/// The groups that are scattered over all plots, before the rest fill them one by one.
inline constexpr std::int64_t scattered_groups = 1024;

/// Points at which a plot's ground is tested, to weigh it.
inline constexpr std::int64_t weighing_probes = 32;

/// Places that a group tries before it settles for the roomiest. Each group in a row that has to
/// settle halves the number for the next, so a job on full ground stays quick.
inline constexpr std::int64_t most_group_tries = 32;
inline constexpr std::int64_t fewest_group_tries = 2;

/// After this many groups in a row have placed nothing, the rest are left out.
inline constexpr std::int64_t empty_groups_in_a_row = 256;

}  // namespace populace::tuning
