#include "src/simulate/summary.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

#include "messages/json/write.hpp"
#include "src/simulate/table_output.hpp"
#include "src/simulate/wording.hpp"

namespace populace {
namespace {

using NamedFigures = std::pair<std::string, ZoneFigures>;

std::vector<NamedFigures> zones_to_show(const Summary& summary, std::size_t most_zones) {
  std::vector<NamedFigures> zones;
  zones.reserve(summary.by_zone.size());
  for (const auto& [name, figures] : summary.by_zone) {
    zones.emplace_back(row_label(name), figures);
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

TextRow table_row(const std::string& name, const ZoneFigures& figures) {
  TextRow row{name};
  boost::mp11::mp_for_each<FieldsOf<ZoneFigures>>(
      [&](auto field) { row.push_back(grouped(figures.*field.pointer)); });
  return row;
}

std::string zone_table(const Summary& summary, std::size_t most_zones) {
  std::vector<TextRow> rows{{"zone"}};
  rows.front().insert(rows.front().end(), field_names<ZoneFigures>.begin(),
                      field_names<ZoneFigures>.end());
  const auto zones = zones_to_show(summary, most_zones);
  for (const auto& [name, figures] : zones) {
    rows.push_back(table_row(name, figures));
  }
  rows.push_back(table_row("total", summary));
  return aligned(rows) +
         (zones.size() < summary.by_zone.size() ? "\n--all-zones gives every zone a row.\n" : "");
}

std::string encounter_note(const EncounterFigures& figures) {
  return fmt::format("\n{}: {} started; {} cleared, {} failed.\n",
                     counted(figures.count, "encounter"), counted(figures.waves_started, "wave"),
                     counted(figures.cleared, "run"), grouped(figures.failed));
}

}  // namespace

ZoneFigures& ZoneFigures::operator+=(const ZoneFigures& other) {
  boost::mp11::mp_for_each<FieldsOf<ZoneFigures>>(
      [&](auto field) { this->*field.pointer += other.*field.pointer; });
  return *this;
}

std::string summary_json(const Summary& summary) {
  std::string text;
  JsonWriter out{text, Omit::empty};
  out.open('{');
  write_fields(out, summary);
  write_notes(out, summary);
  out.field("by_zone");
  write_json(out, summary.by_zone);
  if (summary.encounters) {
    out.field("encounters");
    write_json(out, *summary.encounters);
  }
  if (summary.table) {
    write_table_field(out, *summary.table);
  }
  if (!summary.hunts.rows.empty()) {
    write_table_field(out, summary.hunts);
  }
  out.close('}');
  return text + '\n';
}

std::string summary_table(const Summary& summary, std::size_t most_zones) {
  return fmt::format(
      "After {} with seed {}: {} in {}, {}, {}.\n\n{}{}{}{}",
      duration_words(summary.t.time_since_epoch()), summary.seed,
      counted(summary.spawners, "spawner"), counted(summary.zones, "zone"),
      counted(summary.sets, "running set"), counted(summary.bosses, "boss", "bosses"),
      summary.table ? table_text(*summary.table) : zone_table(summary, most_zones),
      summary.hunts.rows.empty() ? "" : '\n' + table_text(summary.hunts),
      summary.encounters ? encounter_note(*summary.encounters) : "", notes_text(summary));
}

}  // namespace populace
