#include "src/config/world_file.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <iterator>
#include <utility>

#include "messages/json/fields.hpp"
#include "src/config/includes.hpp"
#include "src/config/json_file.hpp"
#include "src/config/read_file.hpp"
#include "src/config/world_reading.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

std::vector<std::filesystem::path> files_named_by(const std::vector<WorldPart>& parts) {
  std::vector<std::filesystem::path> files;
  for (const auto& part : parts) {
    const auto add_terrain = [&](const TerrainDefinition& terrain) {
      if (terrain.mask) {
        files.push_back(part.file.parent_path() / terrain.mask->image);
      }
      if (!terrain.buildings.empty()) {
        files.push_back(part.file.parent_path() / terrain.buildings);
      }
    };
    files.push_back(part.file);
    add_terrain(part.fields.terrain);
    for (const auto& zone : part.fields.zones) {
      if (zone.terrain) {
        add_terrain(*zone.terrain);
      }
    }
  }
  return files;
}

/// Joins the parts into one world, and remembers which file said what.
class WorldAssembly {
 public:
  explicit WorldAssembly(std::vector<WorldPart> parts) : parts_(std::move(parts)) {}

  WorldReading finish() {
    auto files = files_named_by(parts_);
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      sources_.add_file({.path = parts_[part].file, .section = parts_[part].section});
      boost::mp11::mp_for_each<FieldsOf<SpawnerOptions>>([&](auto field) {
        if (parts_[part].given.contains(field.name)) {
          merge(field.name, world_.*field.pointer, parts_[part].fields.*field.pointer, part);
        }
      });
    }
    const auto checked = check_values();
    std::vector<FileProblem> errors;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      for (const auto* problems : {&std::as_const(parts_[part].problems), &checked[part]}) {
        for (const auto& problem : *problems) {
          errors.push_back({.file = parts_[part].file, .problem = problem});
        }
      }
    }
    return {.world = std::move(world_),
            .errors = std::move(errors),
            .sources = std::move(sources_),
            .files = std::move(files)};
  }

 private:
  template <class T>
  void merge(std::string_view name, std::vector<T>& list, std::vector<T>& more, std::size_t part) {
    sources_.note_items(name, list.size(), part);
    auto items = std::move(more);
    if (list.empty()) {
      list = std::move(items);
    } else {
      std::ranges::move(items, std::back_inserter(list));
    }
  }

  /// An option holds for the whole world, whichever file gives it, so two must not disagree.
  template <class T>
  void merge(std::string_view name, T& option, T& given, std::size_t part) {
    const auto first = sources_.note_option(name, part);
    if (first == part) {
      option = std::move(given);
    } else if (option != given) {
      report(
          parts_[part].problems, FieldPath{parts_[part].section} / name,
          fmt::format("differs from the one in {}; it holds for the whole world, so give it once",
                      file_label(parts_[first].file)));
    }
  }

  /// What validation finds in each part, beyond what reading it already showed.
  [[nodiscard]] std::vector<Problems> check_values() const {
    const auto name_place = [&](const std::string& path, const std::string& from) {
      const auto place = sources_.locate(path);
      return place.file == sources_.locate(from).file
                 ? place.path
                 : fmt::format("{} in {}", place.path, file_label(parts_[place.file].file));
    };
    std::vector<Problems> found(parts_.size());
    for (auto& problem : validate(world_, name_place)) {
      auto place = sources_.locate(problem.path);
      if (place.path.empty() || !was_misread(parts_[place.file].problems, place.path)) {
        found[place.file].push_back(
            {.path = std::move(place.path), .cause = std::move(problem.cause)});
      }
    }
    return found;
  }

  std::vector<WorldPart> parts_;
  SpawnerOptions world_;
  WorldSources sources_;
};

}  // namespace

Expected<WorldReading> read_world(const std::filesystem::path& file) {
  auto parts = read_world_parts(file);
  if (!parts) {
    return tl::unexpected{parts.error()};
  }
  return WorldAssembly{std::move(*parts)}.finish();
}

Expected<WorldReading> read_valid_world(const std::filesystem::path& file) {
  auto reading = read_world(file);
  if (!reading || reading->errors.empty()) {
    return reading;
  }
  Error error;
  for (const auto& [source, problem] : reading->errors) {
    error.message += error.message.empty() ? "" : "\n";
    error.message += to_error(source, {problem}).message;
  }
  return tl::unexpected{std::move(error)};
}

Expected<SpawnerOptions> load_world_file(const std::filesystem::path& file) {
  return read_valid_world(file).map(
      [](WorldReading&& reading) { return std::move(reading.world); });
}

}  // namespace populace
