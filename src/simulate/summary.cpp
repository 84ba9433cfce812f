#include "src/simulate/summary.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

#include "messages/json/write.hpp"
#include "messages/text.hpp"
#include "src/simulate/wording.hpp"

namespace populace {
namespace {

using NamedFigures = std::pair<std::string, ZoneFigures>;
using TableRow = std::vector<std::string>;

std::vector<NamedFigures> zones_to_show(const Summary& summary, std::size_t most_zones) {
  std::vector<NamedFigures> zones;
  zones.reserve(summary.by_zone.size());
  for (const auto& [name, figures] : summary.by_zone) {
    zones.emplace_back(name.empty() ? "(unnamed)" : printable(name), figures);
  }
  // A single zone left over is shown, since summing it up takes a row too.
  if (zones.size() < 2 || zones.size() - 1 <= most_zones) {
    return zones;
  }
  std::ranges::stable_sort(zones, std::greater{}, [](const NamedFigures& zone) {
    return std::pair{zone.second.refused, zone.second.alive};
  });
  NamedFigures others{counted(static_cast<std::int64_t>(zones.size() - most_zones), "other zone"),
                      {}};
  for (; zones.size() > most_zones; zones.pop_back()) {
    others.second += zones.back().second;
  }
  std::ranges::sort(zones, {}, &NamedFigures::first);
  zones.push_back(std::move(others));
  return zones;
}

TableRow table_row(const std::string& name, const ZoneFigures& figures) {
  TableRow row{name};
  boost::mp11::mp_for_each<FieldsOf<ZoneFigures>>(
      [&](auto field) { row.push_back(grouped(figures.*field.pointer)); });
  return row;
}

/// fmt pads by the columns that text takes on a terminal, so what it adds tells that width.
std::size_t display_width(const std::string& text) {
  const auto ample = 2 * text.size();
  return ample - (fmt::formatted_size("{:{}}", text, ample) - text.size());
}

std::string aligned(const std::vector<TableRow>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(row[column]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    text += fmt::format("{:<{}}", row.front(), widths.front());
    for (std::size_t column = 1; column < row.size(); ++column) {
      text += fmt::format("  {:>{}}", row[column], widths[column]);
    }
    text += '\n';
  }
  return text;
}

std::string encounter_note(const EncounterFigures& figures) {
  return fmt::format("\n{}: {} started; {} cleared, {} failed.\n",
                     counted(figures.count, "encounter"), counted(figures.waves_started, "wave"),
                     counted(figures.cleared, "run"), grouped(figures.failed));
}

std::string command_notes(const Summary& summary) {
  constexpr std::size_t most_listed = 10;
  const auto& failed = summary.failed_commands;
  std::string text;
  if (!failed.empty()) {
    text += fmt::format("\n{} failed:\n", counted(std::ssize(failed), "command"));
  }
  for (std::size_t i = 0; i < std::min(failed.size(), most_listed); ++i) {
    text += fmt::format("  [{}] {} at {}: {}\n", failed[i].index, failed[i].command,
                        duration_words(failed[i].t.time_since_epoch()),
                        printable(failed[i].error.message));
  }
  if (failed.size() > most_listed) {
    text += fmt::format("  and {} more, which --json lists\n", failed.size() - most_listed);
  }
  if (summary.commands_not_run > 0) {
    text += fmt::format("\nThe run ended before {} of the scenario.\n",
                        counted(summary.commands_not_run, "command"));
  }
  return text;
}

}  // namespace

ZoneFigures& ZoneFigures::operator+=(const ZoneFigures& other) {
  boost::mp11::mp_for_each<FieldsOf<ZoneFigures>>(
      [&](auto field) { this->*field.pointer += other.*field.pointer; });
  return *this;
}

std::string summary_json(const Summary& summary) { return json_text(summary, Omit::empty) + '\n'; }

std::string summary_table(const Summary& summary, std::size_t most_zones) {
  std::vector<TableRow> rows{{"zone"}};
  rows.front().insert(rows.front().end(), field_names<ZoneFigures>.begin(),
                      field_names<ZoneFigures>.end());
  const auto zones = zones_to_show(summary, most_zones);
  for (const auto& [name, figures] : zones) {
    rows.push_back(table_row(name, figures));
  }
  rows.push_back(table_row("total", summary));
  return fmt::format(
      "After {} with seed {}: {} in {}, {}, {}.\n\n{}{}{}{}",
      duration_words(summary.t.time_since_epoch()), summary.seed,
      counted(summary.spawners, "spawner"), counted(summary.zones, "zone"),
      counted(summary.sets, "running set"), counted(summary.bosses, "boss", "bosses"),
      aligned(rows),
      zones.size() < summary.by_zone.size() ? "\n--all-zones gives every zone a row.\n" : "",
      summary.encounters ? encounter_note(*summary.encounters) : "", command_notes(summary));
}

}  // namespace populace
