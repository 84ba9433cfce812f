#include "src/c/service.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <populace/json.hpp>
#include <spdlog/logger.h>
#include <utility>
#include <variant>

#include "src/c/arguments.hpp"
#include "src/config/reload.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace::c {
namespace {

std::shared_ptr<spdlog::logger> logger_for(std::shared_ptr<Callbacks> callbacks) {
  auto logger = std::make_shared<spdlog::logger>("populace", std::move(callbacks));
  logger->set_level(spdlog::level::warn);
  return logger;
}

/// A copy without the long lists, which a reload does not compare.
SpawnerOptions settings_of(SpawnerOptions& options) {
  auto populations = std::exchange(options.populations, {});
  auto settings = options;
  options.populations = std::move(populations);
  return settings;
}

/// The service only logs what is wrong with a report. Here the caller can be told.
template <class Report>
Expected<void> check_report(const Report& report) {
  const auto problems = validate(report);
  return problems.empty() ? Expected<void>{} : tl::unexpected{to_error(problems)};
}

}  // namespace

Expected<std::unique_ptr<Service>> Service::create(const populace_config& config) {
  const auto start = config.start != nullptr ? read_time(*config.start, "start") : now();
  if (!start) {
    return tl::unexpected{start.error()};
  }
  const auto types = read_event_types(config.events);
  if (!types) {
    return tl::unexpected{types.error()};
  }
  auto options = read_options(config.world_file, config.world_text);
  if (!options) {
    return tl::unexpected{options.error()};
  }
  auto store = open_store(config);  // last, so that a mistake above makes no file
  if (!store) {
    return tl::unexpected{store.error()};
  }

  auto callbacks = std::make_shared<Callbacks>(config);
  auto settings = settings_of(*options);
  const auto logger = config.log != nullptr ? logger_for(callbacks) : nullptr;
  auto spawners = SpawnerService::create(
      *std::move(options), *callbacks,
      {.placement = config.place != nullptr ? callbacks : nullptr,
       .logger = logger,
       .store = *std::move(store),
       .events_after =
           config.events_after != nullptr ? std::optional{*config.events_after} : std::nullopt,
       .start = *start});
  if (!spawners) {
    return tl::unexpected{spawners.error()};
  }
  if (config.event != nullptr) {
    spawners->on_event([callbacks, types = *types](const Event& event) {
      if (types[event.index()]) {
        callbacks->deliver(event);
      }
    });
  }
  return std::make_unique<Service>(std::move(callbacks), *std::move(spawners), std::move(settings),
                                   Log{logger});
}

Service::Service(std::shared_ptr<Callbacks> callbacks, SpawnerService spawners,
                 SpawnerOptions settings, Log log)
    : callbacks_{std::move(callbacks)},
      spawners_{std::move(spawners)},
      settings_{std::move(settings)},
      log_{std::move(log)} {}

Expected<void> Service::poll(std::int64_t now, std::optional<std::chrono::nanoseconds> budget) {
  return read_time(now, "now").map([&](Time time) { has_work_ = with_work().poll(time, budget); });
}

std::optional<Time> Service::next_poll() const {
  return has_work_ ? spawners_.time() : spawners_.next_deadline();
}

void Service::remove_entity(EntityId entity, bool defeated, const char* by) {
  if (by != nullptr) {
    with_work().remove_entity(entity, defeated, by);
  } else {
    with_work().remove_entity(entity, defeated);
  }
}

Expected<void> Service::update_entity(EntityId entity, const populace_pose* pose,
                                      const char* state) {
  auto payload = read_state(state);
  if (!payload) {
    return tl::unexpected{payload.error()};
  }
  UpdateEntity update{.entity = entity, .state = *std::move(payload)};
  if (pose != nullptr) {
    update.x = pose->x;
    update.z = pose->z;
    update.y = pose->y;
    update.facing = pose->facing;
  }
  return check_report(update).map([&] { with_work().update_entity(std::move(update)); });
}

Expected<void> Service::move_player(const char* player, const char* zone, InstanceId instance,
                                    const populace_pose* pose) {
  if (player == nullptr || pose == nullptr) {
    return null_argument(player == nullptr ? "player" : "pose");
  }
  Command move = MovePlayer{.player = player,
                            .zone = zone != nullptr ? zone : "",
                            .instance = instance,
                            .x = pose->x,
                            .z = pose->z,
                            .y = pose->y};
  return check_report(move).map(
      [&] { with_work().move_player(std::get<MovePlayer>(std::move(move))); });
}

Expected<void> Service::remove_player(const char* player) {
  if (player == nullptr) {
    return null_argument("player");
  }
  return check_report(Command{RemovePlayer{.player = player}}).map([&] {
    with_work().remove_player(player);
  });
}

Expected<std::string> Service::command(const char* json) {
  return read_call(json).and_then(
      [this](Call&& call) { return execute(std::move(call.command), std::move(call.request_id)); });
}

Expected<std::string> Service::reload(const char* world_file, const char* world_text) {
  auto options = read_options(world_file, world_text);
  if (!options) {
    return tl::unexpected{options.error()};
  }
  auto prepared = prepare_reload(*std::move(options), settings_, /*dry_run=*/false);
  auto changes = execute(std::move(prepared.command));
  if (changes && !prepared.needs_restart.empty()) {
    log_.warn(fmt::format("these take effect only at a restart: {}",
                          fmt::join(prepared.needs_restart, ", ")));
  }
  return changes;
}

Expected<std::string> Service::save() {
  return with_work().save().map_error([](Error&& error) {
    // Only the store can be a wrong argument, and C has another name for a `MemoryStore`.
    return error.code == ErrorCode::invalid_argument
               ? bad_argument("store", R"(must be ":memory:" for a save)").value()
               : std::move(error);
  });
}

Expected<std::string> Service::execute(Command command, std::string request_id) {
  auto outcome = with_work().execute(std::move(command), std::move(request_id));
  if (auto* error = std::get_if<Error>(&outcome)) {
    return tl::unexpected{std::move(*error)};
  }
  return to_json_line(outcome);
}

}  // namespace populace::c
