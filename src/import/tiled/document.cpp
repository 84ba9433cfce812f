#include "src/import/tiled/document.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "messages/text.hpp"
#include "src/config/read_file.hpp"
#include "src/import/source_files.hpp"
#include "src/import/tiled/json_to_tmx.hpp"

namespace populace::tiled {
namespace {

/// The ending decides only where the text does not.
bool is_json(const std::filesystem::path& file, std::string_view text) {
  text = without_byte_order_mark(text);
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.starts_with('{') ||
         (!text.starts_with('<') &&
          file.extension().string().find_first_of("jJ") != std::string::npos);
}

}  // namespace

Document::Document(const std::filesystem::path& file, const char* kind, SourceErrors& errors,
                   ImportReport& notes)
    : folder{file.parent_path()} {
  const auto text = read_source(file, errors);
  if (text && is_json(file, *text)) {
    JsonSource source{file, text, errors};
    xml = std::make_unique<XmlFile>(file, json_to_tmx(source, kind), errors, notes);
  } else {
    xml = std::make_unique<XmlFile>(file, text, errors, notes);
  }
  for (const auto element : xml->roots()) {
    if (!root.empty()) {
      xml->fail(element, fmt::format("must end after its one {}", kind));
    } else if (is_called(element, kind)) {
      root = element;
    } else {
      xml->fail(element,
                fmt::format("must be a {} from Tiled, but is a {}", kind, quote(element.name())));
    }
  }
}

std::optional<Element> LinkedFiles::open(Element from, const char* attribute, const char* kind) {
  const auto file = from.document->folder / from.xml().text(from.node, attribute);
  if (std::error_code missing; !is_regular_file(file, missing)) {
    return std::nullopt;
  }
  const auto& document =
      documents_.try_emplace({file_identity(file), kind}, file, kind, *errors_, *notes_)
          .first->second;
  return Element{&document, document.root};
}

std::vector<std::filesystem::path> LinkedFiles::paths() const {
  std::vector<std::filesystem::path> files;
  files.reserve(documents_.size());
  for (const auto& [key, document] : documents_) {
    files.push_back(key.first);
  }
  return files;
}

}  // namespace populace::tiled
