#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <populace/error.hpp>
#include <populace/time.hpp>
#include <string>
#include <vector>

#include "src/cli/console.hpp"

namespace populace {

enum class CtlVerb : std::uint8_t {
  send,
  status,
  list,
  explain,
  flags,
  clock,
  reload,
  nodes,
  drain,
  entities,
  spawner,
  history,
  schedules,
  despawn,
  spawn_now,
  pause,
  resume,
  reset,
  rate,
  cap,
  backup,
};

struct CtlArguments {
  CtlVerb verb = CtlVerb::send;
  std::string url = "http://127.0.0.1:7411";
  std::optional<std::filesystem::path> token_file{};
  bool json = false;

  std::string commands{};                ///< JSON to send; "-" is standard input
  std::optional<std::string> spawner{};  ///< digits are an id
  std::optional<std::string> tag{};
  std::optional<std::string> zone{};
  std::optional<std::string> instance{};
  std::optional<std::string> player{};
  std::vector<std::string> set_flags{};
  std::vector<std::string> clear_flags{};
  std::optional<double> speed{};
  std::optional<double> skip_hours{};
  std::optional<std::string> time{};
  std::optional<std::string> file{};
  bool dry_run = false;
  std::optional<std::string> node{};
  std::optional<std::string> entity{};
  std::optional<std::string> cap{};
  std::int64_t max = 0;
  double rate = 1;
  std::optional<Duration> length{};  ///< of a rate or a flag
  bool defeated = false;
  bool despawn = false;
  bool clear_flag = false;
};

/// `populace ctl`.
Expected<void> run_ctl(const CtlArguments& arguments, const Console& console);

}  // namespace populace
