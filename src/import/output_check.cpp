#include "src/import/output_check.hpp"

#include <fmt/core.h>
#include <fstream>
#include <map>
#include <optional>
#include <string>
#include <sys/stat.h>
#include <utility>
#include <variant>

#include "src/config/read_file.hpp"

namespace populace {
namespace {

/// The device and inode of a file that exists, and else the path that it will have.
using FileKey = std::variant<std::pair<dev_t, ino_t>, std::filesystem::path>;

/// Nothing for a folder, a pipe or a device.
std::optional<FileKey> file_key(const std::filesystem::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) {
    auto resolved = resolve_for_writing(file);
    if (stat(resolved.c_str(), &status) != 0) {
      return resolved;
    }
  }
  return S_ISREG(status.st_mode) ? std::optional<FileKey>{std::pair{status.st_dev, status.st_ino}}
                                 : std::nullopt;
}

bool is_sqlite_database(const std::filesystem::path& file) {
  constexpr std::string_view signature = "SQLite format 3";
  std::string start(signature.size(), '\0');
  std::ifstream{file, std::ios::binary}.read(start.data(), std::ssize(start));
  return start == signature;
}

std::filesystem::path follow_links(std::filesystem::path reached, const std::filesystem::path& rest,
                                   int& links_left) {
  for (const auto& step : rest) {
    if (step == "..") {
      reached = reached.parent_path();
    } else if (!step.empty() && step != ".") {
      reached /= step;
      std::error_code no_link;
      if (const auto target = read_symlink(reached, no_link); !no_link && links_left-- > 0) {
        reached = follow_links(reached.parent_path(), target, links_left);
      }
    }
  }
  return reached;
}

}  // namespace

std::filesystem::path resolve_for_writing(const std::filesystem::path& path) {
  int links_left = 40;  // as in Linux
  std::error_code no_working_folder;
  return follow_links(std::filesystem::current_path(no_working_folder), path, links_left);
}

Expected<void> check_outputs(const std::vector<OutputFile>& outputs,
                             const std::vector<std::filesystem::path>& inputs) {
  std::map<FileKey, const OutputFile*> written;
  for (const auto& output : outputs) {
    const auto key = file_key(output.path);
    if (!key) {
      continue;
    }
    if (const auto [first, fresh] = written.try_emplace(*key, &output); !fresh) {
      return file_failure(output.path, fmt::format("cannot take both {} and {}",
                                                   first->second->content, output.content));
    }
    if (is_sqlite_database(resolve_for_writing(output.path))) {
      return file_failure(output.path,
                          fmt::format("is a database, and cannot take {}", output.content));
    }
  }
  for (const auto& input : inputs) {
    const auto key = file_key(input);
    if (const auto clash = key ? written.find(*key) : written.end(); clash != written.end()) {
      const auto& [path, content] = *clash->second;
      const auto alias =
          file_label(path) == file_label(input) ? "" : " (" + file_label(input) + ")";
      return file_failure(path, fmt::format("is an input{}, and cannot take {}", alias, content));
    }
  }
  return {};
}

}  // namespace populace
