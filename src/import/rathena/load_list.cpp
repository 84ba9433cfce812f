#include "src/import/rathena/load_list.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cstdint>
#include <fmt/core.h>
#include <map>
#include <optional>
#include <sstream>
#include <string>

#include "messages/text.hpp"
#include "src/config/read_file.hpp"
#include "src/import/source_files.hpp"
#include "src/import/source_text.hpp"

namespace populace::rathena {
namespace {

namespace fs = std::filesystem;

/// A list may be imported again and again, so depth alone would not bound the work.
constexpr std::size_t most_lists = 256;

enum class Directive : std::uint8_t { npc, delnpc, import };

struct ListEntry {
  std::string where{};  ///< FILE:LINE
  Directive directive{};
  std::string file{};  ///< relative to the server's folder
};

std::optional<Directive> directive_named(std::string_view key) {
  for (const auto& [name, directive] : {std::pair{"npc", Directive::npc},
                                        {"delnpc", Directive::delnpc},
                                        {"import", Directive::import}}) {
    if (boost::iequals(key, name)) {
      return directive;
    }
  }
  return std::nullopt;
}

/// With blanks for each comment, so that lines keep their numbers.
std::string without_comments(std::string text) {
  for (auto at = text.find('/'); at != std::string::npos; at = text.find('/', at + 1)) {
    const bool is_block = text[at + 1] == '*';
    if (is_block || text[at + 1] == '/') {
      const auto close = std::min(text.find(is_block ? "*/" : "\n", at + 2), text.size());
      const auto end = std::min(close + (is_block ? 2 : 0), text.size());
      std::replace_if(
          text.data() + at, text.data() + end, [](char letter) { return letter != '\n'; }, ' ');
    }
  }
  return text;
}

bool is_plain_file(const fs::path& file) {
  std::error_code missing;
  return is_regular_file(file, missing);
}

/// The server reads paths from its working folder. That is taken to be the list's own folder, one
/// above it, or ours: whichever has most of the files that the list names.
fs::path find_server_folder(const fs::path& list, const std::vector<ListEntry>& entries) {
  std::vector<fs::path> folders;
  std::error_code no_working_folder;
  for (auto path = absolute(list, no_working_folder).lexically_normal(); path.has_relative_path();
       path = folders.back()) {
    folders.push_back(path.parent_path());
  }
  folders.push_back(fs::current_path(no_working_folder));
  const auto best = std::ranges::max(folders, {}, [&](const fs::path& folder) {
    return std::ranges::count_if(
        entries, [&](const ListEntry& entry) { return is_plain_file(folder / entry.file); });
  });
  return list.is_absolute() ? best : best.lexically_proximate(folders.back());
}

class LoadListReader {
 public:
  LoadListReader(SourceErrors& errors, ImportReport& notes) : errors_{&errors}, notes_{&notes} {}

  LoadList read(const fs::path& file) && {
    const auto entries = read_entries(file);
    server_folder_ = find_server_folder(file, entries);
    follow(file, entries);

    std::map<std::size_t, fs::path> in_order;
    for (const auto& [script, order] : scripts_) {
      in_order.emplace(order, script);
    }
    for (const auto& [order, script] : in_order) {
      result_.scripts.push_back(script);
    }
    if (scripts_.empty() && errors_->empty()) {
      errors_->add(file_label(file),
                   R"(loads no script: it needs "npc: FILE" lines, with paths from the server's )"
                   "folder, which is the current one or one that holds this file");
    }
    return std::move(result_);
  }

 private:
  std::vector<ListEntry> read_entries(const fs::path& file) {
    result_.lists.push_back(file);
    const auto text = read_source(file, *errors_);
    if (!text) {
      return {};
    }
    if (text->find('\0') != std::string::npos) {
      errors_->add(file_label(file), zero_byte_cause);
      return {};
    }
    std::vector<ListEntry> entries;
    std::istringstream lines{without_comments(std::string{without_byte_order_mark(*text)})};
    std::size_t number = 1;
    auto quoted = Directive::npc;
    for (std::string line; std::getline(lines, line); ++number) {
      auto where = fmt::format("{}:{}", file_label(file), number);
      if (const auto content = trimmed(line);
          !content.empty() && !add_hercules_entries(content, where, quoted, entries)) {
        add_entry(line, std::move(where), entries);
      }
    }
    return entries;
  }

  /// Hercules has lists of quoted files, and `@include`. `quoted` is what the open list does with a
  /// file. False if the line is none of these.
  static bool add_hercules_entries(std::string_view line, const std::string& where,
                                   Directive& quoted, std::vector<ListEntry>& entries) {
    const bool includes = line.starts_with("@include");
    if (line.starts_with("npc_global_list") || line.starts_with("npc_removed_list")) {
      quoted = line.starts_with("npc_global_list") ? Directive::npc : Directive::delnpc;
    } else if (!includes && line.find_first_of("\"()") != 0) {
      return false;
    }
    std::istringstream parts{std::string{line}};
    for (std::string name; std::getline(parts, name, '"') && std::getline(parts, name, '"');) {
      entries.push_back(
          {.where = where, .directive = includes ? Directive::import : quoted, .file = name});
    }
    return true;
  }

  void add_entry(std::string_view line, std::string where, std::vector<ListEntry>& entries) {
    const auto colon = line.find(':');
    const auto directive = directive_named(line.substr(0, colon));
    const auto value = colon == std::string_view::npos ? "" : trimmed(line.substr(colon + 1));
    if (!directive || value.empty()) {
      notes_->count("warning: lines of load lists skipped, as they name no file for the server",
                    where);
      return;
    }
    std::string file{trimmed(value.substr(0, value.find('\t')))};
    std::ranges::replace(file, '\\', '/');  // from a server on Windows
    entries.push_back(
        {.where = std::move(where), .directive = *directive, .file = std::move(file)});
  }

  void follow(const fs::path& list, const std::vector<ListEntry>& entries) {
    chain_.push_back(file_identity(list));
    for (const auto& entry : entries) {
      apply(entry);
    }
    chain_.pop_back();
  }

  void apply(const ListEntry& entry) {
    const auto& [where, directive, name] = entry;
    const auto file = (server_folder_ / name).lexically_normal();
    if ((directive == Directive::npc && boost::iequals(name, "clear")) ||
        (directive == Directive::delnpc && boost::iequals(name, "all"))) {
      scripts_.clear();
    } else if (directive == Directive::delnpc) {
      scripts_.erase(file);
    } else if (!is_plain_file(file)) {
      notes_->count("warning: missing files of load lists skipped",
                    fmt::format("{}: {}", where, quote(name)));
    } else if (directive == Directive::npc) {
      scripts_.try_emplace(file, next_order_++);
    } else if (std::ranges::count(chain_, file_identity(file)) > 0) {
      errors_->add(where, fmt::format("imports {}, which leads back here", quote(name)));
    } else if (result_.lists.size() == most_lists) {
      errors_->add(where, fmt::format("goes past the limit of {} load lists", most_lists));
    } else {
      follow(file, read_entries(file));
    }
  }

  SourceErrors* errors_;
  ImportReport* notes_;
  fs::path server_folder_;
  std::vector<fs::path> chain_;              ///< the lists that are being followed
  std::map<fs::path, std::size_t> scripts_;  ///< each with its place in the order
  std::size_t next_order_ = 0;
  LoadList result_;
};

}  // namespace

bool is_load_list(const std::filesystem::path& file) {
  return boost::iequals(file.extension().string(), ".conf");
}

LoadList read_load_list(const std::filesystem::path& file, SourceErrors& errors,
                        ImportReport& notes) {
  return LoadListReader{errors, notes}.read(file);
}

}  // namespace populace::rathena
