#include "src/import/source_files.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>
#include <set>

#include "messages/text.hpp"
#include "src/config/read_file.hpp"
#include "src/import/source_text.hpp"

namespace populace {
namespace {

Expected<std::set<std::filesystem::path>> files_under(
    const std::filesystem::path& path, std::initializer_list<std::string_view> endings) {
  std::set<std::filesystem::path> files;
  try {
    if (!is_directory(path)) {
      return std::set{path};
    }
    for (const auto& entry : std::filesystem::recursive_directory_iterator{path}) {
      const auto name = entry.path().filename().string();
      const bool fits = std::ranges::any_of(
          endings, [&](std::string_view ending) { return boost::iends_with(name, ending); });
      // Editors and archivers leave hidden files, such as "._fields.txt", beside the real ones.
      if (fits && !name.starts_with('.') && !entry.is_directory()) {
        files.insert(entry.path());
      }
    }
  } catch (const std::filesystem::filesystem_error& error) {
    return failure(ErrorCode::not_found,
                   fmt::format("{}: {}", printable(path.string()), error.code().message()));
  }
  if (files.empty()) {
    return failure(
        ErrorCode::not_found,
        fmt::format("{}: holds no {} files", printable(path.string()), fmt::join(endings, " or ")));
  }
  return files;
}

}  // namespace

Expected<std::vector<std::filesystem::path>> list_source_files(
    const std::vector<std::filesystem::path>& paths,
    std::initializer_list<std::string_view> endings) {
  std::vector<std::filesystem::path> reached;
  for (const auto& path : paths) {
    const auto files = files_under(path, endings);
    if (!files) {
      return tl::unexpected{files.error()};
    }
    reached.insert(reached.end(), files->begin(), files->end());
  }
  std::vector<std::filesystem::path> listed;
  std::set<std::filesystem::path> seen;
  for (; !reached.empty(); reached.pop_back()) {
    if (seen.insert(file_identity(reached.back())).second) {
      listed.push_back(reached.back());
    }
  }
  std::ranges::reverse(listed);
  return listed;
}

std::optional<std::string> read_source(const std::filesystem::path& file, SourceErrors& errors) {
  auto text = read_file(file);
  if (!text) {
    errors.add({}, text.error().message);
    return std::nullopt;
  }
  return with_newlines(std::move(*text));
}

}  // namespace populace
