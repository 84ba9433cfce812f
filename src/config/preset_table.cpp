#include "src/config/preset_table.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <populace/limits.hpp>
#include <span>
#include <utility>

#include "messages/text.hpp"
#include "src/config/read_file.hpp"

namespace populace {
namespace {

constexpr std::size_t deepest_presets = 64;

/// A hint looks at every preset.
constexpr std::size_t most_preset_hints = 32;

constexpr std::size_t name_field = 0;
static_assert(spawner_field_names[name_field] == "name");

}  // namespace

PresetTable::PresetTable(std::vector<WorldPart>& parts) : parts_{&parts} {
  for (std::size_t part = 0; part < parts.size(); ++part) {
    for (const auto& [name, written] : parts[part].fields.presets) {
      add(name, written, part);
    }
  }
}

std::optional<PresetTable::Resolution> PresetTable::resolve(const PresetNames& names,
                                                            std::size_t part,
                                                            const FieldPath& path) {
  const auto* const one = std::get_if<std::string>(&names);
  const auto list = one ? std::span{one, 1} : std::span{std::get<std::vector<std::string>>(names)};
  Resolution all;
  bool sound = true;
  for (std::size_t i = 0; i < list.size(); ++i) {
    const auto* const next = follow(list[i], part, one ? path : path[i]);
    if (!next) {
      sound = false;
      continue;
    }
    all.depth = std::max(all.depth, next->depth);
    std::ranges::transform(all.givers, next->givers, all.givers.begin(),
                           [](auto earlier, auto later) { return later ? later : earlier; });
  }
  return sound ? std::optional{all} : std::nullopt;
}

void PresetTable::resolve_the_rest() {
  for (std::uint32_t index = 0; index < presets_.size(); ++index) {
    visit(index);
  }
}

void PresetTable::add(std::string_view name, const WrittenSpawner& written, std::size_t part) {
  auto& problems = (*parts_)[part].problems;
  const auto where = (FieldPath{(*parts_)[part].section} / "presets" / name).text();
  const FieldPath path{where};
  if (name.size() > limits::name_bytes) {
    report(problems, path,
           fmt::format("must have a name of at most {} bytes, but has one of {}",
                       limits::name_bytes, name.size()));
  }
  if (written.given[name_field]) {
    report(problems, path / "name", "cannot be in a preset, as no two spawners share a name");
  }
  const auto [first, fresh] =
      by_name_.try_emplace(name, static_cast<std::uint32_t>(presets_.size()));
  if (fresh) {
    presets_.push_back({.name = name, .part = part, .path = where, .written = &written});
  } else {
    report(problems, path,
           fmt::format("is already given in {}",
                       file_label((*parts_)[presets_[first->second].part].file)));
  }
}

void PresetTable::visit(std::uint32_t index) {
  auto& preset = presets_[index];
  if (std::exchange(preset.visited, true)) {
    return;
  }
  chain_.push_back(preset.name);
  auto resolution = preset.written->preset ? resolve(*preset.written->preset, preset.part,
                                                     FieldPath{preset.path} / "preset")
                                           : Resolution{};
  chain_.pop_back();
  if (resolution) {
    ++resolution->depth;
    for (std::size_t field = 0; field < resolution->givers.size(); ++field) {
      if (preset.written->given[field] && field != name_field) {
        resolution->givers[field] = index;
      }
    }
  }
  preset.resolution = resolution;
}

const PresetTable::Resolution* PresetTable::follow(const std::string& name, std::size_t part,
                                                   const FieldPath& path) {
  const auto found = by_name_.find(name);
  if (found == by_name_.end()) {
    report_unknown(name, part, path);
    return nullptr;
  }
  auto& problems = (*parts_)[part].problems;
  if (auto link = std::ranges::find(chain_, name); link != chain_.end()) {
    std::string cycle;
    for (; link != chain_.end() && !is_full(problems); ++link) {
      cycle += quote(*link) + " -> ";
    }
    report(problems, path, fmt::format("makes a cycle of presets: {}{}", cycle, quote(name)));
    return nullptr;
  }
  const auto& resolution = presets_[found->second].resolution;
  if (chain_.size() + (resolution ? resolution->depth : 1) > deepest_presets) {
    report(problems, path,
           fmt::format("presets name each other deeper than the limit of {}", deepest_presets));
    return nullptr;
  }
  visit(found->second);
  return resolution ? &*resolution : nullptr;
}

void PresetTable::report_unknown(const std::string& name, std::size_t part, const FieldPath& path) {
  auto& problems = (*parts_)[part].problems;
  // A file with a syntax error may well hold it.
  if (is_full(problems) || (name.empty() && was_misread(problems, path.text())) ||
      !std::ranges::all_of(*parts_, &WorldPart::parsed)) {
    return;
  }
  if (hints_.size() < most_preset_hints && !hints_.contains(name)) {
    std::vector<std::string_view> known(presets_.size());
    std::ranges::transform(presets_, known.begin(), &Preset::name);
    hints_[name] = did_you_mean(name, known);
  }
  const auto hint = hints_.find(name);
  report(
      problems, path,
      fmt::format("{} is not a preset{}", quote(name), hint == hints_.end() ? "" : hint->second));
}

}  // namespace populace
