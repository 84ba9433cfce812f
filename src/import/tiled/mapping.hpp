#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "src/import/source_errors.hpp"

namespace populace::tiled {

struct MappedField {
  std::string field{};  ///< of a spawner, with dots for nesting
  std::string property{};
  std::optional<double> scale{};
};

/// How a game marks its spawners and its blocked cells.
struct Mapping {
  std::string spawner_class = "spawner";
  std::string collision = "collision";  ///< what the names of those layers begin with
  bool first_tile_is_free = false;
  bool empty_is_whole_map = false;
  std::vector<MappedField> fields{};
};

Mapping read_mapping(const std::filesystem::path& file, SourceErrors& errors);

}  // namespace populace::tiled
