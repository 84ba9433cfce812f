#pragma once

// Commands of a scenario for whoever runs the service and the world.

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace populace {

enum class Crashing : std::uint8_t { service, world, both };
BOOST_DESCRIBE_ENUM(Crashing, service, world, both)

/// A crash, and a start from whatever was committed.
struct Restart {
  static constexpr std::string_view tag = "restart";
  static constexpr std::array required{"what"};

  Crashing what = Crashing::service;
  double down_seconds = 0;
};
BOOST_DESCRIBE_STRUCT(Restart, (), (what, down_seconds))

/// Applies a world file, which later restarts then use too.
struct ReloadFile {
  static constexpr std::string_view tag = "reload";
  static constexpr std::array required{"file"};

  std::string file{};  ///< relative to the scenario
  bool dry_run = false;
};
BOOST_DESCRIBE_STRUCT(ReloadFile, (), (file, dry_run))

using DeploymentCommand = std::variant<Restart, ReloadFile>;

}  // namespace populace
