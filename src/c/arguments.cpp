#include "src/c/arguments.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <filesystem>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <populace/limits.hpp>
#include <populace/memory_store.hpp>
#include <populace/sqlite_store.hpp>
#include <populace/world_file.hpp>
#include <span>
#include <string>
#include <utility>

#include "messages/json/commands.hpp"
#include "messages/json/fields.hpp"
#include "messages/text.hpp"
#include "src/config/world_reading.hpp"

namespace populace::c {
namespace {

constexpr std::size_t first_config_size =
    offsetof(populace_config, log) + sizeof(populace_config::log);
constexpr std::size_t largest_config_size = 4096;

constexpr std::string_view memory_store = ":memory:";

/// UTF-8, also where the system's narrow text is not.
std::filesystem::path to_path(std::string_view text) {
  return std::u8string{text.begin(), text.end()};
}

std::string_view without_spaces(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace

tl::unexpected<Error> bad_argument(std::string_view argument, std::string_view cause) {
  return failure(ErrorCode::invalid_argument, fmt::format("{}: {}", argument, cause));
}

tl::unexpected<Error> null_argument(std::string_view argument) {
  return bad_argument(argument, "is required");
}

Expected<populace_config> read_config(const populace_config* given) {
  if (given == nullptr) {
    return null_argument("config");
  }
  if (given->size < first_config_size || given->size > largest_config_size) {
    return bad_argument("size",
                        fmt::format("must be sizeof(populace_config), but is {}", given->size));
  }
  populace_config config{};
  const std::span bytes{reinterpret_cast<const char*>(given), given->size};
  const auto known = std::min(bytes.size(), sizeof config);
  if (std::ranges::any_of(bytes.subspan(known), [](char byte) { return byte != 0; })) {
    return bad_argument("config", "sets a field that is newer than populace " POPULACE_VERSION);
  }
  std::memcpy(&config, given, known);
  if (config.spawn == nullptr || config.despawn == nullptr) {
    return null_argument(config.spawn == nullptr ? "spawn" : "despawn");
  }
  return config;
}

Expected<SpawnerOptions> read_options(const char* world_file, const char* world_text) {
  if (world_text != nullptr) {
    return load_world_text(world_text, to_path(world_file != nullptr ? world_file : "world_text"));
  }
  if (world_file == nullptr) {
    return bad_argument("world_file", "is required, unless there is a world_text such as {}");
  }
  return load_world_file(to_path(world_file));
}

Expected<std::shared_ptr<Store>> open_store(const populace_config& config) {
  if (config.snapshot != nullptr) {
    if (config.store != nullptr && config.store != memory_store) {
      return bad_argument("snapshot", "cannot be given together with a state file");
    }
    return MemoryStore::restore({static_cast<const char*>(config.snapshot), config.snapshot_size});
  }
  if (config.snapshot_size != 0) {
    return bad_argument("snapshot", "is required with a snapshot_size");
  }
  if (config.store == nullptr) {
    return std::shared_ptr<Store>{};
  }
  if (config.store == memory_store) {
    return std::make_shared<MemoryStore>();
  }
  if (*config.store == '\0') {
    return bad_argument("store", "must not be empty");
  }
  return open_sqlite_store(to_path(config.store));
}

Expected<EventTypes> read_event_types(const char* list) {
  EventTypes types;
  if (list == nullptr) {
    return types.set();
  }
  const auto& tags = tags_of<Event>;
  for (std::string_view rest = list; !rest.empty();) {
    const auto item = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(item.size() + 1, rest.size()));
    const auto type = without_spaces(item);
    const auto index = static_cast<std::size_t>(std::ranges::find(tags, type) - tags.begin());
    if (index == tags.size()) {
      return bad_argument("events", quote(type) + " is no event" + did_you_mean(type, tags));
    }
    types.set(index);
  }
  return types;
}

Expected<Time> read_time(std::int64_t milliseconds, std::string_view argument) {
  constexpr Time end = std::chrono::sys_days{std::chrono::year{10'000} / 1 / 1};
  const Time time{Duration{milliseconds}};
  if (time < Time{} || time >= end) {
    return bad_argument(
        argument, fmt::format("must be in milliseconds, from 1970 to the year 9999, but is {}",
                              milliseconds));
  }
  return time;
}

Expected<Call> read_call(const char* command) {
  if (command == nullptr) {
    return null_argument("command");
  }
  auto json = parse_json(command);
  if (!json) {
    return tl::unexpected{to_error({json.error()})};
  }
  const FieldPath root;
  Problems problems;
  std::string request_id;
  if (const auto id = take_field(*json, "request_id", root, problems)) {
    read_json(*id, request_id, root / "request_id", problems);
  }
  auto read = read_command(*json, root, problems);
  if (!problems.empty()) {
    return tl::unexpected{to_error(problems)};
  }
  return Call{.command = *std::move(read), .request_id = std::move(request_id)};
}

Expected<Payload> read_state(const char* state) {
  Payload payload;
  if (state == nullptr) {
    return payload;
  }
  // Games report states on every tick, so try a plain parse first. The reader that explains
  // mistakes is slower, as it builds two trees.
  const std::string_view text = state;
  if (text.size() <= limits::payload_bytes) {
    if (auto plain = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
        !plain.is_discarded()) {
      return Payload{std::move(plain)};
    }
  }
  const auto json = parse_json(text);
  if (!json) {
    return bad_argument("state", json.error().cause);
  }
  Problems problems;
  read_json(*json, payload, FieldPath{"state"}, problems);
  if (!problems.empty()) {
    return tl::unexpected{to_error(problems)};
  }
  return payload;
}

}  // namespace populace::c
