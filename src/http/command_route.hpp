#pragma once

#include <cstddef>
#include <string_view>
#include <variant>
#include <vector>

#include "src/http/exchange.hpp"
#include "src/http/reloader.hpp"
#include "src/simulate/world_commands.hpp"

namespace populace {

class DemoWorld;

/// Those that the server carries out itself.
using ServerCommand = std::variant<ReloadRequest, Kill, Change>;

inline constexpr std::size_t max_commands_in_array = 10'000;

struct CommandTargets {
  BlockingCaller& service;
  Reloader& reloader;
  ByteBudget::Share& answer_memory;
  DemoWorld* demo = nullptr;
};

/// POST /v1/commands: one command, or an array that is run in order. A read-only request with
/// anything but queries in it is refused whole.
HttpResponse answer_commands(const HttpRequest& request, const CommandTargets& targets);

/// Every `do` that the route knows.
std::vector<std::string_view> command_names();

}  // namespace populace
