#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <string_view>
#include <vector>

namespace populace {

/// Files that are written under temporary names, and vanish unless they are committed.
class StagedFiles {
 public:
  StagedFiles() = default;
  StagedFiles(const StagedFiles&) = delete;
  StagedFiles& operator=(const StagedFiles&) = delete;
  ~StagedFiles();

  /// Creates the file's folder if need be.
  Expected<void> add(const std::filesystem::path& file, std::string_view bytes);

  /// Continues a file that was added.
  Expected<void> append(const std::filesystem::path& file, std::string_view bytes);

  /// Renames them into place. The first one added goes last, so it may refer to the others.
  Expected<void> commit();

 private:
  struct File {
    std::filesystem::path target;
    std::filesystem::path temporary;
  };

  std::vector<File> files_;
};

}  // namespace populace
