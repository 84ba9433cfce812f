#include "src/config/world_sources.hpp"

#include <charconv>
#include <fmt/core.h>
#include <iterator>

namespace populace {

void WorldSources::note_items(std::string_view list, std::size_t first_index, std::size_t file) {
  givers_[list][first_index] = file;
}

std::size_t WorldSources::note_option(std::string_view option, std::size_t file) {
  return givers_[option].try_emplace(0, file).first->second;
}

WorldSources::Place WorldSources::locate(std::string_view path) const {
  const auto name = path.substr(0, path.find_first_of(".["));
  auto rest = path.substr(name.size());
  Place place{.path = std::string{path}};
  if (const auto givers = givers_.find(name); givers != givers_.end()) {
    const bool in_list = rest.starts_with('[');
    std::size_t index = 0;
    if (in_list) {
      rest = {std::from_chars(rest.begin() + 1, rest.end(), index).ptr, rest.end()};
    }
    const auto [first_index, file] = *std::prev(givers->second.upper_bound(index));
    place.file = file;
    place.path = in_list ? fmt::format("{}[{}{}", name, index - first_index, rest) : place.path;
  }
  if (const auto section = files_[place.file].section; !section.empty() && !path.empty()) {
    place.path = fmt::format("{}.{}", section, place.path);
  }
  return place;
}

}  // namespace populace
