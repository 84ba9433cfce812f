#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

/// Which of a world's files said what.
class WorldSources {
 public:
  struct File {
    std::filesystem::path path{};
    std::string_view section{};  ///< the path to our fields in an appsettings.json; else empty
  };

  /// A path within one file.
  struct Place {
    std::size_t file = 0;
    std::string path{};
  };

  void add_file(File file) { files_.push_back(std::move(file)); }
  [[nodiscard]] const File& file(std::size_t index) const { return files_[index]; }

  /// `list` is the name of a top-level field, and must outlive this.
  void note_items(std::string_view list, std::size_t first_index, std::size_t file);

  /// Answers the file that gave the option first.
  std::size_t note_option(std::string_view option, std::size_t file);

  /// Finds a path of the joined world in the file that it came from.
  [[nodiscard]] Place locate(std::string_view path) const;

 private:
  std::vector<File> files_;
  /// For each top-level field, the file that gave it; for a list, from each index on.
  std::map<std::string_view, std::map<std::size_t, std::size_t>> givers_;
};

}  // namespace populace
