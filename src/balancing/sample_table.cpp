#include "src/balancing/sample_table.hpp"

#include <algorithm>
#include <functional>

namespace populace {

void add_run(SampleTable& samples, const FigureTable& run) {
  const auto add = [](SampleTable::Row& row, const FigureTable::Row& figures) {
    for (std::size_t column = 0; column < figures.size(); ++column) {
      row[column].add(figures[column]);
    }
  };
  samples.layout = run.layout;
  samples.blank.resize(run.blank.size());
  for (const auto& [name, figures] : run.rows) {
    samples.rows.try_emplace(name, samples.blank);
  }
  for (auto& [name, row] : samples.rows) {
    add(row, run.row(name));
  }
  add(samples.blank, run.blank);
}

EstimateTable estimates_of(const SampleTable& samples) {
  const Estimator estimate{samples.blank.empty() ? 0 : samples.blank.front().size()};
  const auto row_of = [&](const SampleTable::Row& row) {
    EstimateTable::Row estimates(row.size());
    std::ranges::transform(row, estimates.begin(), estimate);
    return estimates;
  };
  EstimateTable table{.layout = samples.layout, .blank = row_of(samples.blank)};
  for (const auto& [name, row] : samples.rows) {
    table.rows.emplace_hint(table.rows.end(), name, row_of(row));
  }
  return table;
}

FigureTable difference_of(const FigureTable& before, const FigureTable& after) {
  FigureTable table{.layout = before.layout, .blank = FigureTable::Row(before.blank.size())};
  for (const auto* side : {&before, &after}) {
    for (const auto& [name, figures] : side->rows) {
      if (const auto [row, is_new] = table.rows.try_emplace(name, table.blank); is_new) {
        std::ranges::transform(after.row(name), before.row(name), row->second.begin(),
                               std::minus{});
      }
    }
  }
  return table;
}

}  // namespace populace
