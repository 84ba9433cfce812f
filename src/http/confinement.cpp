#include "src/http/confinement.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>
#include <vector>

#include "messages/json/read_parts.hpp"
#include "src/config/json_file.hpp"
#include "src/config/read_file.hpp"

namespace populace {
namespace {

/// Adds the strings at the end of a chain of fields, looking into every list on the way.
void gather(const Json& json, Names fields, std::vector<std::string>& found) {
  if (json.is_array()) {
    for (const auto& item : json) {
      gather(item, fields, found);
    }
  } else if (fields.empty()) {
    if (json.is_string()) {
      found.push_back(json.get<std::string>());
    }
  } else if (const auto* value = find_field(json, fields.front())) {
    gather(*value, fields.subspan(1), found);
  }
}

std::vector<std::string> strings_at(const Json& world,
                                    const std::vector<std::vector<std::string_view>>& chains) {
  std::vector<std::string> found;
  for (auto chain : chains) {
    gather(world, chain, found);
    chain.insert(chain.begin(), {"Crossplay", "Spawner"});
    gather(world, chain, found);
  }
  return found;
}

class ConfinedWalk {
 public:
  explicit ConfinedWalk(const std::filesystem::path& folder) : folder_{file_identity(folder)} {}

  Expected<void> run(const std::filesystem::path& file) {
    for (to_include_ = {file}; !to_include_.empty();) {
      const auto next = std::move(to_include_.back());
      to_include_.pop_back();
      if (auto done = check(next).and_then([&] { return look_into(next); }); !done) {
        return done;
      }
    }
    return {};
  }

 private:
  [[nodiscard]] Expected<void> check(const std::filesystem::path& path) const {
    std::error_code error;
    const auto real =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    if (error || std::ranges::mismatch(folder_, real).in1 != folder_.end()) {
      return file_failure(path, "is outside the world file's folder");
    }
    if (std::filesystem::is_other(real, error)) {
      return file_failure(path, "is not a plain file");  // a pipe would never end
    }
    return {};
  }

  Expected<void> look_into(const std::filesystem::path& path) {
    // Through a link in another folder, one file's paths lead elsewhere.
    if (!seen_.emplace(file_identity(path.parent_path()), file_identity(path)).second) {
      return {};
    }
    if (std::error_code unknown_type; std::filesystem::is_directory(path, unknown_type)) {
      list(path);
      return {};
    }
    const auto world = read_json_file(path);
    if (!world) {
      return {};
    }
    for (const auto& name : strings_at(*world, {{"include"}})) {
      if (!name.empty()) {
        to_include_.push_back(path.parent_path() / name);
      }
    }
    for (const auto& name : strings_at(*world, {{"terrain", "buildings"},
                                                {"terrain", "mask", "image"},
                                                {"zones", "terrain", "buildings"},
                                                {"zones", "terrain", "mask", "image"}})) {
      if (auto checked = check(path.parent_path() / name); !checked) {
        return checked;
      }
    }
    return {};
  }

  void list(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error};
         !error && entry != std::filesystem::directory_iterator{}; entry.increment(error)) {
      const auto& path = entry->path();
      std::error_code unknown_type;
      if (!path.filename().string().starts_with('.') &&
          (boost::istarts_with(path.extension().string(), ".json", std::locale::classic()) ||
           entry->is_directory(unknown_type))) {
        to_include_.push_back(path);
      }
    }
  }

  std::filesystem::path folder_;
  std::vector<std::filesystem::path> to_include_;
  std::set<std::pair<std::filesystem::path, std::filesystem::path>> seen_;
};

}  // namespace

Expected<void> check_confined(const std::filesystem::path& file,
                              const std::filesystem::path& folder) {
  return ConfinedWalk{folder}.run(file);
}

}  // namespace populace
