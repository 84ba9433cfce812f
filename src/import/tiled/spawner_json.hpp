#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <populace/definitions.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "src/import/source_errors.hpp"

namespace populace::tiled {

struct MadeSpawner {
  SpawnerDefinition definition{};  ///< without what its presets give
  bool has_preset = false;
  std::string json{};
};

/// Gathers a spawner's fields as a world file has them, and knows where each was written.
class SpawnerJson {
 public:
  /// Whether the first step of a path with dots is a field of a spawner, or `preset`.
  static bool is_field(std::string_view path);
  /// As `did_you_mean`.
  static std::string suggest_field(std::string_view path);

  /// `where` is the object's "FILE:LINE".
  SpawnerJson(std::string where, SourceErrors& errors)
      : where_{std::move(where)}, errors_{&errors} {}

  /// The path has dots for nesting. An empty text is no value, and one in brackets or braces is
  /// JSON.
  void set(std::string_view path, nlohmann::json value, const std::string& where);
  void add_to_appearance(const std::string& key, nlohmann::json value, const std::string& where);

  /// Sets a field that has no value yet.
  void set_default(const char* field, nlohmann::json value);
  [[nodiscard]] bool has(const char* field) const { return fields_.contains(field); }

  /// Nothing if it has a fault, which is reported.
  std::optional<MadeSpawner> finish() &&;

 private:
  void put(const std::vector<std::string>& steps, nlohmann::json value, const std::string& where);
  [[nodiscard]] std::string text() const;

  std::string where_;
  SourceErrors* errors_;
  nlohmann::json fields_ = nlohmann::json::object();
  std::map<std::string, std::string> written_at_;  ///< by path
};

}  // namespace populace::tiled
