#include "src/balancing/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <set>

namespace populace {
namespace {

void list_changes(WorldComparison& comparison, const SampleTable& differences) {
  std::vector<const std::string*> names;
  std::vector<Sample> cells;
  for (const auto& [name, row] : differences.rows) {
    names.push_back(&name);
    cells.insert(cells.end(), row.begin(), row.end());
  }
  const auto columns = differences.layout.columns;
  std::set<std::size_t> changed_rows;
  for (const auto cell : beyond_noise(cells)) {
    const auto& name = *names[cell / columns.size()];
    const auto column = cell % columns.size();
    changed_rows.insert(cell / columns.size());
    comparison.changed.push_back({.name = name,
                                  .column = std::string{columns[column]},
                                  .before = comparison.before.table.row(name)[column].mean,
                                  .after = comparison.after.table.row(name)[column].mean});
  }
  std::ranges::stable_sort(comparison.changed, std::greater{}, [](const ChangedFigure& figure) {
    return std::abs(figure.relative_change());
  });
  comparison.unchanged = std::ssize(names) - std::ssize(changed_rows);
}

}  // namespace

double ChangedFigure::relative_change() const {
  return before != 0 ? (after - before) / before : std::numeric_limits<double>::infinity();
}

Expected<WorldComparison> compare_worlds(std::span<const SimulationPlan, 2> plans,
                                         const SeedPlan& seeds) {
  SeedsCollector before;
  SeedsCollector after;
  SampleTable differences;
  const auto take = [&](std::span<const Summary> runs) {
    before.add(runs[0]);
    after.add(runs[1]);
    add_run(differences, difference_of(*runs[0].table, *runs[1].table));
  };
  return run_in_parallel(plans, seeds, take).map([&] {
    WorldComparison comparison{.before = before.summary(), .after = after.summary()};
    list_changes(comparison, differences);
    return comparison;
  });
}

}  // namespace populace
