#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <populace/error.hpp>
#include <populace/time.hpp>
#include <string>

#include "src/cli/console.hpp"
#include "src/simulate/population_table.hpp"

namespace populace {

struct SimulateArguments {
  std::string world{};
  std::optional<std::filesystem::path> scenario{};
  std::optional<Duration> length{};
  std::optional<Duration> lifetime{};
  std::optional<std::uint64_t> seed{};
  Time start{};
  std::optional<std::filesystem::path> events{};  ///< "-" is standard output
  std::optional<std::filesystem::path> report{};
  std::optional<GroupBy> by{};
  std::optional<Duration> skip{};
  std::optional<std::filesystem::path> csv{};
  std::optional<std::uint64_t> seeds{};
  std::optional<std::filesystem::path> compare{};
  std::optional<std::uint64_t> threads{};
  bool json = false;
  bool all_zones = false;
};

/// `populace simulate`.
Expected<void> run_simulate(const SimulateArguments& arguments, const Console& console);

}  // namespace populace
