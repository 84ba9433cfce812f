#include "src/import/tiled/map_object.hpp"

#include <fmt/core.h>
#include <limits>
#include <utility>

#include "messages/text.hpp"
#include "src/import/source_text.hpp"
#include "src/import/tiled/tile_data.hpp"

namespace populace::tiled {
namespace {

constexpr NumberRange tile_ids{.most = std::numeric_limits<std::uint32_t>::max()};

}  // namespace

Element MapObject::giver_of(const char* attribute) const {
  return own.node.attribute(attribute).empty() && in_template ? in_template : own;
}

std::optional<double> MapObject::real(const char* attribute) const {
  const auto giver = giver_of(attribute);
  return giver.xml().real(giver.node, attribute);
}

std::string MapObject::class_name() const {
  for (const auto& element : {own, in_template, tile}) {
    for (const auto* attribute : {"class", "type"}) {  // only Tiled 1.9 writes "class"
      if (const std::string_view name = trimmed(element.node.attribute(attribute).value());
          !name.empty()) {
        return std::string{name};
      }
    }
  }
  return {};
}

Element MapObject::shape() const {
  for (const auto& element : {own, in_template}) {
    for (const auto* name : {"point", "ellipse", "capsule", "polygon", "polyline"}) {
      if (const auto found = element.child(name)) {
        return found;
      }
    }
  }
  return {};
}

MapObject ObjectResolver::resolve(Element object) {
  MapObject resolved{.own = object};
  if (const std::string_view name = object.node.attribute("template").value(); !name.empty()) {
    if (const auto root = files_->open(object, "template", "template")) {
      resolved.in_template = root->child("object");
    } else {
      object.xml().fail(object.node, fmt::format("the template {} is missing", quote(name)));
    }
  }
  find_tile(resolved);
  return resolved;
}

ObjectResolver::Tilesets& ObjectResolver::tilesets_of(const Document& document) {
  const auto [entry, fresh] = tilesets_.try_emplace(&document);
  if (fresh) {
    for (const auto tileset : document.root.children("tileset")) {
      entry->second[document.xml->required_number(tileset, "firstgid", tile_ids)] = {
          .element = {&document, tileset}};
    }
  }
  return entry->second;
}

void ObjectResolver::open(Tileset& tileset) {
  auto& element = tileset.element;
  if (const std::string_view name = element.node.attribute("source").value(); !name.empty()) {
    const auto root = files_->open(element, "source", "tileset");
    if (!root) {
      notes_->count(
          "warning: missing tilesets, whose tiles give their objects no class or property",
          fmt::format("{}: {}", element.xml().where(element.node), quote(name)));
    }
    element = root.value_or(Element{});
  }
  for (const auto tile : element.node.children("tile")) {
    tileset.tiles[element.xml().required_number(tile, "id", tile_ids)] = tile;
  }
}

void ObjectResolver::find_tile(MapObject& object) {
  const auto giver = object.giver_of("gid");
  const auto id = giver.xml().number(giver.node, "gid", tile_ids).value_or(0) & tile_id_bits;
  object.is_tile = id != 0;
  if (!object.is_tile) {
    return;
  }
  auto& tilesets = tilesets_of(*giver.document);
  const auto after = tilesets.upper_bound(id);
  if (after == tilesets.begin()) {
    return;
  }
  auto& [first_id, tileset] = *std::prev(after);
  if (!std::exchange(tileset.is_opened, true)) {
    open(tileset);
  }
  object.tileset = tileset.element;
  if (const auto tile = tileset.tiles.find(id - first_id); tile != tileset.tiles.end()) {
    object.tile = {tileset.element.document, tile->second};
  }
}

}  // namespace populace::tiled
