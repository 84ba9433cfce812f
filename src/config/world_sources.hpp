#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "src/config/inheritance.hpp"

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
    /// In a preset: how many spawners take the value, and words to add to a message that name the
    /// one that was asked for.
    std::size_t heirs = 0;
    std::string heir_note{};
  };

  void add_file(File file) { files_.push_back(std::move(file)); }
  [[nodiscard]] const File& file(std::size_t index) const { return files_[index]; }

  /// `list` is the name of a top-level field, and must outlive this.
  void note_items(std::string_view list, std::size_t first_index, std::size_t file);

  /// Answers the file that gave the option first.
  std::size_t note_option(std::string_view option, std::size_t file);

  /// For an entry of a top-level object, such as `caps.undead`.
  void note_entry(std::string path, std::size_t file);

  void note_inheritance(Inheritance inheritance) { inheritance_ = std::move(inheritance); }
  [[nodiscard]] const std::vector<Inheritance::Preset>& presets() const {
    return inheritance_.presets;
  }

  /// Finds where a path of the joined world was written.
  [[nodiscard]] Place locate(std::string_view path) const;

  /// As in "populations[1] in world.json". The file is left out if it is `seen_from`.
  [[nodiscard]] std::string describe(const Place& place, std::size_t seen_from) const;

 private:
  [[nodiscard]] Place in_section(std::size_t file, std::string_view path) const;
  [[nodiscard]] Place locate_in_spawner(std::size_t index, Place spawner,
                                        std::string_view rest) const;

  std::vector<File> files_;
  /// For each top-level field, the file that gave it; for a list, from each index on.
  std::map<std::string_view, std::map<std::size_t, std::size_t>> givers_;
  std::map<std::string, std::size_t, std::less<>> entries_;
  Inheritance inheritance_;
};

}  // namespace populace
