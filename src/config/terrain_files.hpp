#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <populace/error.hpp>
#include <populace/terrain.hpp>
#include <vector>

#include "messages/problems.hpp"

namespace populace {

/// Loads the masks and buildings that terrains name, each file once.
class TerrainFiles {
 public:
  /// Fills in what `terrain` names, relative to `folder`.
  void load(TerrainDefinition& terrain, const std::filesystem::path& folder, const FieldPath& path,
            Problems& problems);

 private:
  template <class T>
  using Cache = std::map<std::filesystem::path, Expected<std::shared_ptr<const T>>>;

  Cache<GreyImage> masks_;
  Cache<std::vector<Building>> buildings_;
};

}  // namespace populace
