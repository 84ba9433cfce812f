#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "src/import/tiled/document.hpp"

namespace populace::tiled {

/// An object, and all that it inherits from. Any but the first may be empty.
struct MapObject {
  Element own{};
  Element in_template{};
  Element tile{};  ///< if its tileset says anything about it
  Element tileset{};
  bool is_tile = false;

  /// The object, or else its template if only that has the attribute.
  [[nodiscard]] Element giver_of(const char* attribute) const;
  [[nodiscard]] std::optional<double> real(const char* attribute) const;
  [[nodiscard]] std::string class_name() const;
  /// The element that makes it other than a rectangle, such as `ellipse`.
  [[nodiscard]] Element shape() const;
};

/// Finds the templates and tiles of one map's objects.
class ObjectResolver {
 public:
  ObjectResolver(LinkedFiles& files, ImportReport& notes) : files_{&files}, notes_{&notes} {}

  MapObject resolve(Element object);

 private:
  struct Tileset {
    Element element{};  ///< the map's reference to it, until it is opened
    bool is_opened = false;
    std::map<std::int64_t, pugi::xml_node> tiles{};
  };
  /// By their first global ids.
  using Tilesets = std::map<std::int64_t, Tileset>;

  Tilesets& tilesets_of(const Document& document);
  void open(Tileset& tileset);
  void find_tile(MapObject& object);

  LinkedFiles* files_;
  ImportReport* notes_;
  std::map<const Document*, Tilesets> tilesets_;
};

}  // namespace populace::tiled
