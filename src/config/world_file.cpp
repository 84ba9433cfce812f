#include "src/config/world_file.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/core.h>
#include <iterator>
#include <map>
#include <utility>

#include "messages/json/fields.hpp"
#include "src/config/includes.hpp"
#include "src/config/json_file.hpp"
#include "src/config/read_file.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

/// Joins the parts into one world, and remembers which file said what.
class WorldAssembly {
 public:
  explicit WorldAssembly(std::vector<WorldPart> parts) : parts_(std::move(parts)) {}

  Expected<SpawnerOptions> finish() {
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      boost::mp11::mp_for_each<FieldsOf<SpawnerOptions>>([&](auto field) {
        if (parts_[part].given.contains(field.name)) {
          merge(field.name, world_.*field.pointer, parts_[part].fields.*field.pointer, part);
        }
      });
    }
    const auto checked = check_values();
    std::string message;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      for (const auto* problems : {&std::as_const(parts_[part].problems), &checked[part]}) {
        message += problems->empty() || message.empty() ? "" : "\n";
        message += to_error(parts_[part].file, *problems).message;
      }
    }
    if (!message.empty()) {
      return failure(ErrorCode::invalid_argument, std::move(message));
    }
    return std::move(world_);
  }

 private:
  /// A path within one file.
  struct Place {
    std::size_t part = 0;
    std::string path;
  };

  template <class T>
  void merge(std::string_view name, std::vector<T>& list, std::vector<T>& more, std::size_t part) {
    sources_[name][list.size()] = part;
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
    const auto [source, fresh] = sources_[name].try_emplace(0, part);
    if (fresh) {
      option = std::move(given);
    } else if (option != given) {
      report(
          parts_[part].problems, FieldPath{parts_[part].section} / name,
          fmt::format("differs from the one in {}; it holds for the whole world, so give it once",
                      file_label(parts_[source->second].file)));
    }
  }

  /// Finds a path of the joined world in the file that it came from.
  [[nodiscard]] Place locate(std::string_view path) const {
    const auto name = path.substr(0, path.find_first_of(".["));
    auto rest = path.substr(name.size());
    Place place{.path = std::string{path}};
    if (const auto sources = sources_.find(name); sources != sources_.end()) {
      const bool in_list = rest.starts_with('[');
      std::size_t index = 0;
      if (in_list) {
        rest = {std::from_chars(rest.begin() + 1, rest.end(), index).ptr, rest.end()};
      }
      const auto [first_index, part] = *std::prev(sources->second.upper_bound(index));
      place.part = part;
      place.path = in_list ? fmt::format("{}[{}{}", name, index - first_index, rest) : place.path;
    }
    if (const auto section = parts_[place.part].section; !section.empty() && !path.empty()) {
      place.path = fmt::format("{}.{}", section, place.path);
    }
    return place;
  }

  /// What validation finds in each part, beyond what reading it already showed.
  [[nodiscard]] std::vector<Problems> check_values() const {
    const auto name_place = [&](const std::string& path, const std::string& from) {
      const auto place = locate(path);
      return place.part == locate(from).part
                 ? place.path
                 : fmt::format("{} in {}", place.path, file_label(parts_[place.part].file));
    };
    std::vector<Problems> found(parts_.size());
    for (auto& problem : validate(world_, name_place)) {
      auto place = locate(problem.path);
      if (place.path.empty() || !was_misread(parts_[place.part].problems, place.path)) {
        found[place.part].push_back(
            {.path = std::move(place.path), .cause = std::move(problem.cause)});
      }
    }
    return found;
  }

  std::vector<WorldPart> parts_;
  SpawnerOptions world_;
  /// For each top-level field, the part that gave it; for a list, from each index on.
  std::map<std::string_view, std::map<std::size_t, std::size_t>> sources_;
};

}  // namespace

Expected<SpawnerOptions> load_world_file(const std::filesystem::path& file) {
  auto parts = read_world_parts(file);
  if (!parts) {
    return tl::unexpected{parts.error()};
  }
  return WorldAssembly{std::move(*parts)}.finish();
}

}  // namespace populace
