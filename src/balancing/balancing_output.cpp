#include "src/balancing/balancing_output.hpp"

#include <cmath>
#include <fmt/core.h>

#include "src/simulate/table_output.hpp"

namespace populace {
namespace {

std::string runs_words(const SeedsSummary& summary) {
  return fmt::format("{} with {} from {}", duration_words(summary.t.time_since_epoch()),
                     counted(summary.seeds, "seed"), summary.seed);
}

std::string hunts_text(const SeedsSummary& summary) {
  return summary.hunts.rows.empty() ? "" : '\n' + table_text(summary.hunts);
}

std::string change_words(double relative) {
  return std::isinf(relative) ? "from 0" : fmt::format("{:+.1f}%", 100 * relative);
}

void write_seeds_fields(JsonWriter& out, const SeedsSummary& summary) {
  out.field("t");
  out.time(summary.t);
  out.field("seed");
  out.natural(summary.seed);
  out.field("seeds");
  out.integer(summary.seeds);
  write_notes(out, summary.notes);
  write_table_field(out, summary.table);
  if (!summary.hunts.rows.empty()) {
    write_table_field(out, summary.hunts);
  }
}

std::string json_line_of(const auto& write_its_fields) {
  std::string text;
  JsonWriter out{text};
  out.open('{');
  write_its_fields(out);
  out.close('}');
  return text + '\n';
}

}  // namespace

std::string summary_text(const SeedsSummary& summary) {
  return fmt::format("After {}: each mean{}.\n\n{}{}{}", runs_words(summary),
                     summary.seeds > 1 ? " ± its 95% confidence interval" : "",
                     table_text(summary.table), hunts_text(summary), notes_text(summary.notes));
}

std::string summary_json(const SeedsSummary& summary) {
  return json_line_of([&](JsonWriter& out) { write_seeds_fields(out, summary); });
}

std::string summary_csv(const SeedsSummary& summary) { return table_csv(summary.table); }

std::string summary_text(const WorldComparison& comparison) {
  const auto heading = comparison.before.table.layout.heading;
  auto text = fmt::format("After {} in each world:\n\n", runs_words(comparison.before));
  if (!comparison.changed.empty()) {
    std::vector<TextRow> lines{{std::string{heading}, "column", "before", "after", "change"}};
    for (const auto& figure : comparison.changed) {
      if (figure.column == "spawned" || figure.column == "defeated") {
        continue;  // the line for the rate shows the same change
      }
      lines.push_back({row_label(figure.name), figure.column, figure_words(figure.before),
                       figure_words(figure.after), change_words(figure.relative_change())});
    }
    text += aligned(lines, 2) + '\n';
  }
  text += fmt::format("{} did not differ beyond noise.\n", counted(comparison.unchanged, heading));
  for (const auto& [title, side] :
       {std::pair{"Before", &comparison.before}, {"After", &comparison.after}}) {
    if (const auto rest = hunts_text(*side) + notes_text(side->notes); !rest.empty()) {
      text += fmt::format("\n{}:{}", title, rest);
    }
  }
  return text;
}

std::string summary_json(const WorldComparison& comparison) {
  return json_line_of([&](JsonWriter& out) {
    out.field("changed");
    write_json(out, comparison.changed);
    out.field("unchanged");
    out.integer(comparison.unchanged);
    write_seeds_fields(out, comparison.before);
    out.field("other");
    out.open('{');
    write_seeds_fields(out, comparison.after);
    out.close('}');
  });
}

std::string summary_csv(const WorldComparison& comparison) {
  auto text = fmt::format("{},column,before,after\n", comparison.before.table.layout.heading);
  for (const auto& [name, column, before, after] : comparison.changed) {
    text +=
        fmt::format("{},{}{}{}\n", csv_text(name), column, csv_fields(before), csv_fields(after));
  }
  return text;
}

std::string figure_words(const Estimate& cell) {
  constexpr double least_shown = 1e-6;
  const double margin = cell.high.value_or(cell.mean) - cell.mean;
  if (margin < least_shown) {
    return figure_words(cell.mean);
  }
  // The margin has two digits, and the mean none that it makes meaningless.
  const auto decimals = 1 - static_cast<int>(std::floor(std::log10(margin)));
  return decimals > 0 ? fmt::format("{:.{}f} ± {:.{}f}", cell.mean, decimals, margin, decimals)
                      : grouped(std::llround(cell.mean)) + " ± " + grouped(std::llround(margin));
}

std::string csv_headings(std::string_view column, const Estimate& /*cell*/) {
  return fmt::format(",{0}_mean,{0}_low,{0}_high", column);
}

std::string csv_fields(const Estimate& cell) {
  return csv_fields(cell.mean) +
         (cell.low && cell.high ? csv_fields(*cell.low) + csv_fields(*cell.high) : ",,");
}

}  // namespace populace
