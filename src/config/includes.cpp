#include "src/config/includes.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>
#include <set>
#include <system_error>
#include <utility>

#include "src/config/read_file.hpp"

namespace populace {
namespace {

namespace fs = std::filesystem;

/// The world files and folders in a folder, sorted. Hidden ones belong to editors and the like.
std::vector<fs::path> includable_entries(const fs::path& folder, std::error_code& error) {
  std::vector<fs::path> entries;
  for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
       entry.increment(error)) {
    std::error_code unknown_type;
    if (!entry->path().filename().string().starts_with('.') &&
        (is_world_file_name(entry->path()) || entry->is_directory(unknown_type))) {
      entries.push_back(entry->path());
    }
  }
  std::ranges::sort(entries);
  return entries;
}

class IncludeWalk {
 public:
  std::vector<WorldPart> run(const fs::path& file, std::string text) {
    read(file, std::move(text));
    return std::move(parts_);
  }

 private:
  static constexpr std::size_t deepest = 64;

  /// Where an entry of `include` stands.
  struct Site {
    std::size_t part = 0;
    std::string path;
  };

  void read(const fs::path& file, std::string text) {
    const auto part = parts_.size();
    parts_.push_back(read_world_part(file, std::move(text), terrain_files_));
    seen_.insert(file_identity(file));
    chain_.push_back(file);
    const auto names = std::move(parts_[part].fields.include);
    const FieldPath section{parts_[part].section};
    for (std::size_t i = 0; i < names.size(); ++i) {
      const Site site{.part = part, .path = (section / "include")[i].text()};
      if (!names[i].empty()) {
        follow(file.parent_path() / names[i], site);
      } else if (!was_misread(parts_[part].problems, site.path)) {
        fail(site, "must not be empty");
      }
    }
    chain_.pop_back();
  }

  void follow(const fs::path& target, const Site& site) {
    std::error_code unknown_type;
    if (fs::is_directory(target, unknown_type)) {
      follow_folder(target, site);
    } else if (seen_.contains(file_identity(target))) {
      check_for_cycle(target, site);
    } else if (chain_.size() == deepest) {
      fail(site, fmt::format("includes go deeper than the limit of {} files", deepest));
    } else if (auto text = read_file(target)) {
      read(target, std::move(*text));
    } else {
      fail(site, text.error().message);
    }
  }

  void follow_folder(const fs::path& folder, const Site& site) {
    // A link can lead a folder back into itself.
    const auto visit = std::pair{site.part, file_identity(folder)};
    if (!listed_.insert(visit).second) {
      return;
    }
    std::error_code error;
    for (const auto& entry : includable_entries(folder, error)) {
      follow(entry, site);
    }
    if (error) {
      fail(site, fmt::format("{}: cannot be read: {}", file_label(folder), error.message()));
    }
  }

  void check_for_cycle(const fs::path& target, const Site& site) {
    std::string cycle;
    for (auto link = std::ranges::find(chain_, file_identity(target), file_identity);
         link != chain_.end(); ++link) {
      cycle += file_label(*link) + " -> ";
    }
    if (!cycle.empty()) {
      fail(site, fmt::format("makes a cycle: {}{}", cycle, file_label(target)));
    }
  }

  void fail(const Site& site, std::string cause) {
    report(parts_[site.part].problems, FieldPath{site.path}, std::move(cause));
  }

  TerrainFiles terrain_files_;
  std::vector<WorldPart> parts_;
  std::vector<fs::path> chain_;  ///< the files whose includes are being followed
  std::set<fs::path> seen_;
  std::set<std::pair<std::size_t, fs::path>> listed_;  ///< folders, by the part that reached them
};

}  // namespace

bool is_world_file_name(const std::filesystem::path& file) {
  const auto extension = file.extension().string();
  return boost::iequals(extension, ".json", std::locale::classic()) ||
         boost::iequals(extension, ".jsonc", std::locale::classic());
}

std::vector<WorldPart> read_world_parts(const std::filesystem::path& file, std::string text) {
  return IncludeWalk{}.run(file, std::move(text));
}

}  // namespace populace
