#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "src/import/xml_file.hpp"

namespace populace::tiled {

/// A map, tileset or template, in XML or JSON.
struct Document {
  /// `kind` is the name of the root that it must have.
  Document(const std::filesystem::path& file, const char* kind, SourceErrors& errors,
           ImportReport& notes);

  std::filesystem::path folder;
  std::unique_ptr<XmlFile> xml;
  pugi::xml_node root;  ///< empty after an error
};

/// An element, and the file that it is in.
struct Element {
  const Document* document = nullptr;
  pugi::xml_node node{};

  explicit operator bool() const { return !node.empty(); }
  [[nodiscard]] XmlFile& xml() const { return *document->xml; }
  [[nodiscard]] Element child(const char* name) const { return {document, node.child(name)}; }
};

/// The tilesets and templates that maps name. Each is read once.
class LinkedFiles {
 public:
  LinkedFiles(SourceErrors& errors, ImportReport& notes) : errors_{&errors}, notes_{&notes} {}

  /// The root of the file that an attribute of `from` names. Nothing if there is no such file.
  std::optional<Element> open(Element from, const char* attribute, const char* kind);

  [[nodiscard]] std::vector<std::filesystem::path> paths() const;

 private:
  SourceErrors* errors_;
  ImportReport* notes_;
  std::map<std::pair<std::filesystem::path, std::string>, Document> documents_;  ///< with its kind
};

}  // namespace populace::tiled
