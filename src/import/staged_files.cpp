#include "src/import/staged_files.hpp"

#include <cerrno>
#include <fmt/core.h>
#include <fstream>
#include <system_error>

#include "messages/text.hpp"

namespace populace {
namespace {

std::filesystem::path staged_name(std::filesystem::path file) { return file += ".partial"; }

tl::unexpected<Error> cannot_write(const std::filesystem::path& file, std::string_view cause) {
  return failure(ErrorCode::unavailable,
                 fmt::format("{}: cannot be written: {}", printable(file.string()), cause));
}

}  // namespace

StagedFiles::~StagedFiles() {
  for (const auto& file : files_) {
    std::error_code ignored;
    std::filesystem::remove(staged_name(file), ignored);
  }
}

Expected<void> StagedFiles::add(const std::filesystem::path& file, std::string_view bytes) {
  std::error_code error;
  // Renaming would replace a link or a device, not write through it.
  const auto existing = std::filesystem::symlink_status(file, error);
  if (!file.has_filename() || (exists(existing) && !is_regular_file(existing))) {
    return cannot_write(file, "it is a folder, a link or a device, not a plain file");
  }
  if (file.has_parent_path()) {
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) {
      return cannot_write(file, error.message());
    }
  }
  files_.push_back(file);
  std::ofstream out{staged_name(file), std::ios::binary};
  out << bytes;
  out.close();
  if (!out) {
    return cannot_write(file, std::generic_category().message(errno));
  }
  return {};
}

Expected<void> StagedFiles::commit() {
  for (; !files_.empty(); files_.pop_back()) {
    std::error_code error;
    std::filesystem::rename(staged_name(files_.back()), files_.back(), error);
    if (error) {
      return cannot_write(files_.back(), error.message());
    }
  }
  return {};
}

}  // namespace populace
