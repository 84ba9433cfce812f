#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "src/config/world_file.hpp"
#include "src/simulate/simulation.hpp"

namespace populace::test {

/// A world file played through a scenario file, with its events read back from their JSON.
class PlayedFile {
 public:
  PlayedFile(const std::filesystem::path& world, const std::filesystem::path& scenario,
             std::optional<Duration> length = {}, Time start = {}) {
    std::stringstream log;
    EventLog events{log, "log"};
    auto options = load_world_file(world).value();
    auto steps = load_scenario(scenario, options.clock).value();
    summary = simulate({.world = std::move(options),
                        .scenario = std::move(steps),
                        .length = length,
                        .events = &events,
                        .start = start})
                  .value();
    for (std::string line; std::getline(log, line);) {
      events_.push_back(nlohmann::json::parse(line));
    }
  }

  /// One field of each event that has all the fields of `match`.
  [[nodiscard]] nlohmann::json field(const std::string& name, const std::string& match) const {
    const auto wanted = nlohmann::json::parse(match);
    auto values = nlohmann::json::array();
    for (const auto& event : events_) {
      auto merged = event;
      merged.update(wanted);
      if (merged == event) {
        values.push_back(event.value(name, nlohmann::json{}));
      }
    }
    return values;
  }

  [[nodiscard]] std::string spawn_times(const std::string& name) const {
    return field("t", nlohmann::json{{"event", "spawned"}, {"name", name}}.dump()).dump();
  }

  Summary summary;

 private:
  std::vector<nlohmann::json> events_;
};

}  // namespace populace::test
