#include "src/config/world_file.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include "messages/json/fields.hpp"
#include "src/config/includes.hpp"
#include "src/config/json_file.hpp"
#include "src/config/presets.hpp"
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
    sources_.note_inheritance(apply_presets(parts_));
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

  template <class T>
  void merge(std::string_view name, std::map<std::string, T>& entries,
             std::map<std::string, T>& more, std::size_t part) {
    sources_.note_option(name, part);
    for (const auto& [key, value] : more) {
      const auto path = (FieldPath{name} / key).text();
      if (entries.try_emplace(key, value).second) {
        sources_.note_entry(path, part);
      } else {
        report(parts_[part].problems, FieldPath{parts_[part].section} / name / key,
               fmt::format("is already given in {}",
                           file_label(parts_[sources_.locate(path).file].file)));
      }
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
      return sources_.describe(sources_.locate(path), sources_.locate(from).file);
    };
    std::vector<Problems> found(parts_.size());
    std::set<std::tuple<std::size_t, std::string, std::string>> in_presets;
    bool repeated = false;
    for (const auto& [path, cause] : validate(world_, name_place)) {
      const auto place = sources_.locate(path);
      if (place.heirs > 0 && !in_presets.emplace(place.file, place.path, cause).second) {
        repeated = true;
      } else if (path.empty()) {
        // The repeats count toward the most problems that validation lists.
        found[place.file].push_back({.cause = repeated ? "may have more problems" : cause});
      } else if (!was_misread(parts_[place.file].problems, place.path)) {
        found[place.file].push_back(
            {.path = place.path,
             .cause = cause + clash_note(path, cause, place.file) + place.heir_note});
      }
    }
    return found;
  }

  /// Where the other one of two fields that rule each other out stands, if that is in a preset.
  [[nodiscard]] std::string clash_note(std::string_view path, std::string_view cause,
                                       std::size_t seen_from) const {
    constexpr std::string_view clash = "cannot be given together with ";
    if (!cause.starts_with(clash)) {
      return "";
    }
    const auto other = sources_.locate(
        fmt::format("{}.{}", path.substr(0, path.rfind('.')), cause.substr(clash.size())));
    return other.heirs > 0 ? ", which comes from " + sources_.describe(other, seen_from) : "";
  }

  std::vector<WorldPart> parts_;
  SpawnerOptions world_;
  WorldSources sources_;
};

Expected<WorldReading> without_errors(WorldReading reading) {
  if (reading.errors.empty()) {
    return reading;
  }
  Error error;
  for (const auto& [source, problem] : reading.errors) {
    error.message += error.message.empty() ? "" : "\n";
    error.message += to_error(source, {problem}).message;
  }
  return tl::unexpected{std::move(error)};
}

SpawnerOptions world_read(WorldReading reading) { return std::move(reading.world); }

}  // namespace

Expected<WorldReading> read_world(const std::filesystem::path& file) {
  return read_file(file).map([&](std::string&& text) {
    return WorldAssembly{read_world_parts(file, std::move(text))}.finish();
  });
}

Expected<WorldReading> read_valid_world(const std::filesystem::path& file) {
  return read_world(file).and_then(without_errors);
}

Expected<SpawnerOptions> load_world_file(const std::filesystem::path& file) {
  return read_valid_world(file).map(world_read);
}

Expected<SpawnerOptions> load_world_text(std::string text, const std::filesystem::path& file) {
  return without_errors(WorldAssembly{read_world_parts(file, std::move(text))}.finish())
      .map(world_read);
}

}  // namespace populace
