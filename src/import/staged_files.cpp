#include "src/import/staged_files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fmt/core.h>
#include <random>
#include <system_error>

#include "messages/text.hpp"

namespace populace {
namespace {

/// Hidden, so that a folder's readers pass over it.
std::filesystem::path temporary_beside(const std::filesystem::path& file) {
  std::random_device random;
  return file.parent_path() / fmt::format(".populace-{:08x}{:08x}.partial", random(), random());
}

tl::unexpected<Error> cannot_write(const std::filesystem::path& file, std::string_view cause) {
  return failure(ErrorCode::unavailable,
                 fmt::format("{}: cannot be written: {}", printable(file.string()), cause));
}

Expected<void> write_and_close(std::FILE* out, const std::filesystem::path& file,
                               std::string_view bytes) {
  const bool written =
      out != nullptr &&
      (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), out) == bytes.size());
  if (out == nullptr || std::fclose(out) != 0 || !written) {
    return cannot_write(file, std::generic_category().message(errno));
  }
  return {};
}

}  // namespace

StagedFiles::~StagedFiles() {
  for (const auto& file : files_) {
    std::error_code ignored;
    std::filesystem::remove(file.temporary, ignored);
  }
}

Expected<void> StagedFiles::add(const std::filesystem::path& file, std::string_view bytes) {
  std::error_code error;
  if (file.has_filename() && file.has_parent_path()) {
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) {
      return cannot_write(file, error.message());
    }
  }
  // Renaming would replace a link or a device, not write through it.
  const auto existing = std::filesystem::symlink_status(file, error);
  if (!file.has_filename() || (exists(existing) && !is_regular_file(existing))) {
    return cannot_write(file, "it is a folder, a link or a device, not a plain file");
  }
  if (!status_known(existing)) {
    return cannot_write(file, error.message());
  }
  auto temporary = temporary_beside(file);
  auto* out = std::fopen(temporary.c_str(), "wbx");
  if (out != nullptr) {
    files_.push_back({.target = file, .temporary = std::move(temporary)});
  }
  return write_and_close(out, file, bytes);
}

Expected<void> StagedFiles::append(const std::filesystem::path& file, std::string_view bytes) {
  const auto& temporary = std::ranges::find(files_, file, &File::target)->temporary;
  return write_and_close(std::fopen(temporary.c_str(), "ab"), file, bytes);
}

Expected<void> StagedFiles::commit() {
  for (; !files_.empty(); files_.pop_back()) {
    std::error_code error;
    std::filesystem::rename(files_.back().temporary, files_.back().target, error);
    if (error) {
      return cannot_write(files_.back().target, error.message());
    }
  }
  return {};
}

}  // namespace populace
