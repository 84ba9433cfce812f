#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <populace/error.hpp>
#include <populace/time.hpp>
#include <string>

#include "src/cli/console.hpp"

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
  bool json = false;
  bool all_zones = false;
};

/// `populace simulate`.
Expected<void> run_simulate(const SimulateArguments& arguments, const Console& console);

}  // namespace populace
