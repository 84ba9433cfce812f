#include "src/config/world_sources.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/core.h>
#include <iterator>
#include <utility>

#include "src/config/read_file.hpp"
#include "src/config/written_spawner.hpp"

namespace populace {
namespace {

std::string_view first_step(std::string_view path) {
  return path.substr(0, path.find_first_of(".["));
}

}  // namespace

void WorldSources::note_items(std::string_view list, std::size_t first_index, std::size_t file) {
  givers_[list][first_index] = file;
}

std::size_t WorldSources::note_option(std::string_view option, std::size_t file) {
  return givers_[option].try_emplace(0, file).first->second;
}

void WorldSources::note_entry(std::string path, std::size_t file) {
  entries_.try_emplace(std::move(path), file);
}

WorldSources::Place WorldSources::locate(std::string_view path) const {
  if (const auto entry = entries_.find(path); entry != entries_.end()) {
    return in_section(entry->second, path);
  }
  const auto name = first_step(path);
  const auto givers = givers_.find(name);
  if (givers == givers_.end()) {
    return in_section(0, path);
  }
  const auto steps = path.substr(name.size());
  std::size_t index = 0;
  if (!steps.starts_with('[') ||
      std::from_chars(steps.data() + 1, steps.data() + steps.size(), index).ec != std::errc{}) {
    return in_section(givers->second.begin()->second, path);
  }
  const auto [first_index, file] = *std::prev(givers->second.upper_bound(index));
  auto item = in_section(file, fmt::format("{}[{}]", name, index - first_index));
  const auto rest = steps.substr(steps.find(']') + 1);
  if (name == "populations" && rest.starts_with('.')) {
    return locate_in_spawner(index, std::move(item), rest);
  }
  item.path += rest;
  return item;
}

std::string WorldSources::describe(const Place& place, std::size_t seen_from) const {
  return place.file == seen_from
             ? place.path
             : fmt::format("{} in {}", place.path, file_label(files_[place.file].path));
}

WorldSources::Place WorldSources::in_section(std::size_t file, std::string_view path) const {
  const auto section = files_.empty() || path.empty() ? "" : files_[file].section;
  return {.file = file, .path = fmt::format("{}{}{}", section, section.empty() ? "" : ".", path)};
}

WorldSources::Place WorldSources::locate_in_spawner(std::size_t index, Place spawner,
                                                    std::string_view rest) const {
  const auto field = std::ranges::find(spawner_field_names, first_step(rest.substr(1))) -
                     spawner_field_names.begin();
  const Inheritance::Field wanted{.spawner = static_cast<std::uint32_t>(index),
                                  .field = static_cast<std::uint32_t>(field)};
  const auto found = std::ranges::lower_bound(inheritance_.fields, wanted);
  if (found == inheritance_.fields.end() || found->spawner != wanted.spawner ||
      found->field != wanted.field) {
    spawner.path += rest;
    return spawner;
  }
  const auto& preset = inheritance_.presets[found->preset];
  return {.file = preset.file,
          .path = preset.path + std::string{rest},
          .heirs = preset.heirs.at(found->field),
          .heir_note = fmt::format(" (used by {})", describe(spawner, preset.file))};
}

}  // namespace populace
