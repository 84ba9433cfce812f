#include "src/import/tiled/import.hpp"

#include <fmt/core.h>
#include <set>

#include "messages/text.hpp"
#include "src/config/read_file.hpp"
#include "src/import/source_files.hpp"
#include "src/import/source_text.hpp"
#include "src/import/tiled/collision_mask.hpp"
#include "src/import/tiled/spawner_maker.hpp"

namespace populace::tiled {
namespace {

/// A designer's rectangle may be nearly all wall.
constexpr std::int64_t attempts_on_masks = 1000;

/// By their zones.
using MapFiles = std::map<std::string, std::filesystem::path>;

MapFiles list_maps(const std::vector<std::filesystem::path>& paths, SourceErrors& errors) {
  MapFiles maps;
  std::set<std::filesystem::path> seen;
  for (const auto& path : paths) {
    const auto files = list_source_files({path}, {".tmx", ".tmj"});
    if (!files) {
      errors.add({}, files.error().message);
      continue;
    }
    for (const auto& file : *files) {
      auto below = file == path ? file.filename() : file.lexically_relative(path);
      const auto name = below.replace_extension().generic_string();
      const auto zone = is_utf8(name) ? name : printable(name);
      if (seen.insert(file_identity(file)).second && !maps.try_emplace(zone, file).second) {
        errors.add(file_label(file), fmt::format("would be the zone {}, as {} is; leave one out",
                                                 quote(zone), file_label(maps[zone])));
      }
    }
  }
  return maps;
}

/// Stretches the box over the cells in which a spawner may put an entity.
void include_area(Box& box, const SpawnerDefinition& spawner) {
  auto places = spawner.polygon;
  for (const auto& point : spawner.points) {
    places.push_back({.x = point.x, .z = point.z});
  }
  if (places.empty()) {
    places.push_back({.x = spawner.x, .z = spawner.z});
  }
  const auto area = Box::around(places).grown(spawner.radius + 1);
  box.include(area.min);
  box.include(area.max);
}

class MapImporter {
 public:
  MapImporter(const Mapping& mapping, ImportedWorld& world, SourceErrors& errors)
      : mapping_{&mapping},
        world_{&world},
        errors_{&errors},
        linked_{errors, world.report},
        maker_{mapping, errors, world.report} {}

  void add(const std::string& zone, const std::filesystem::path& file) {
    world_->sources.push_back(file);
    const Document document{file, "map", *errors_, world_->report};
    const Element map{&document, document.root};
    const auto layers = map ? read_layers(map, *mapping_, world_->report) : std::nullopt;
    if (!layers) {
      return;
    }
    const auto first = spawners_.size();
    add_spawners(*layers, zone);
    if (layers->collisions.empty()) {
      world_->report.count("maps with no collision layer, and so no mask", file_label(file));
      return;
    }
    // Nothing spawns off a mask, and an infinite map has no edge.
    auto extent = layers->extent;
    for (auto index = first; layers->is_infinite && index < spawners_.size(); ++index) {
      include_area(extent, spawners_[index].definition);
    }
    if (auto mask = collision_mask(layers->collisions, extent)) {
      world_->options.zones.push_back(
          {.name = zone, .terrain = TerrainDefinition{.mask = std::move(*mask)}});
      world_->options.placement_attempts = attempts_on_masks;
    } else {
      map.xml().fail(map.node, mask.error());
    }
  }

  void finish() && {
    std::ranges::move(linked_.paths(), std::back_inserter(world_->sources));
    if (spawners_.empty()) {
      world_->report.count("warning: no object has the spawners' class; see --mapping",
                           quote(mapping_->spawner_class));
    }
    world_->more_spawners = [spawners = std::move(spawners_)](const SpawnerSink& sink) {
      for (const auto& spawner : spawners) {
        sink(spawner.definition, spawner.json);
      }
    };
  }

 private:
  void add_spawners(const MapLayers& layers, const std::string& zone) {
    ObjectResolver resolver{linked_, world_->report};
    for (const auto& [element, offset] : layers.objects) {
      if (errors_->full()) {
        return;
      }
      const auto object = resolver.resolve(element);
      if (const auto name = object.class_name(); !same_name(name, mapping_->spawner_class)) {
        world_->report.count("objects of other classes skipped",
                             fmt::format("{}: {}", element.xml().where(element.node), quote(name)));
      } else if (auto made = maker_.make(
                     object, area_of(object, offset, layers, *mapping_, world_->report), zone)) {
        spawners_.push_back(std::move(*made));
      }
    }
  }

  const Mapping* mapping_;
  ImportedWorld* world_;
  SourceErrors* errors_;
  LinkedFiles linked_;
  SpawnerMaker maker_;
  std::vector<MadeSpawner> spawners_;
};

}  // namespace

Expected<ImportedWorld> import_world(const Sources& sources) {
  ImportedWorld world;
  SourceErrors errors;
  Mapping mapping;
  if (sources.mapping) {
    mapping = read_mapping(*sources.mapping, errors);
    world.sources.push_back(*sources.mapping);
  }
  if (errors.empty()) {
    MapImporter importer{mapping, world, errors};
    for (const auto& [zone, file] : list_maps(sources.maps, errors)) {
      importer.add(zone, file);
    }
    std::move(importer).finish();
  }
  if (!errors.empty()) {
    return tl::unexpected{errors.error()};
  }
  return world;
}

}  // namespace populace::tiled
