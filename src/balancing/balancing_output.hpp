#pragma once

// The results of many seeds, for people, programs and spreadsheets.

#include <string>
#include <string_view>

#include "src/balancing/comparison.hpp"
#include "src/balancing/seeds.hpp"

namespace populace {

std::string summary_text(const SeedsSummary& summary);
std::string summary_json(const SeedsSummary& summary);
std::string summary_csv(const SeedsSummary& summary);

std::string summary_text(const WorldComparison& comparison);
std::string summary_json(const WorldComparison& comparison);
/// The figures that changed.
std::string summary_csv(const WorldComparison& comparison);

// An estimate as a table's cell.
std::string figure_words(const Estimate& cell);
std::string csv_headings(std::string_view column, const Estimate& cell);
std::string csv_fields(const Estimate& cell);

}  // namespace populace
