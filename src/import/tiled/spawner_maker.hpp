#pragma once

#include <map>
#include <optional>
#include <string>

#include "src/import/stable_names.hpp"
#include "src/import/tiled/mapping.hpp"
#include "src/import/tiled/object_area.hpp"
#include "src/import/tiled/spawner_json.hpp"

namespace populace::tiled {

/// Makes spawners of objects, each with a name of its own.
class SpawnerMaker {
 public:
  SpawnerMaker(const Mapping& mapping, SourceErrors& errors, ImportReport& notes)
      : mapping_{&mapping}, errors_{&errors}, notes_{&notes} {}

  /// Nothing if it has a fault, which is reported.
  std::optional<MadeSpawner> make(const MapObject& object, const ObjectArea& area,
                                  const std::string& zone);

 private:
  void add_properties(SpawnerJson& spawner, const MapObject& object, const std::string& where);
  std::string name_of(const MapObject& object, const ObjectArea& area, const std::string& zone);

  const Mapping* mapping_;
  SourceErrors* errors_;
  ImportReport* notes_;
  StableNames names_;
  std::map<std::string, std::string> named_at_;
};

}  // namespace populace::tiled
