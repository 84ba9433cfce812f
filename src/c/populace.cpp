// The exported functions. Each turns errors and exceptions into a status.

#include <algorithm>
#include <boost/describe/enum_to_string.hpp>
#include <chrono>
#include <exception>
#include <memory>
#include <new>
#include <populace/populace.h>
#include <string>
#include <utility>

#include "src/c/arguments.hpp"
#include "src/c/service.hpp"

using populace::ErrorCode;
using populace::Expected;
using populace::c::Service;
using Running = populace::c::Callbacks::Running;

struct populace_service {            // NOLINT(readability-identifier-naming): a name of C's
  std::unique_ptr<Service> created;  ///< null if `populace_create` failed
  std::string error;
  std::string answer;
};

namespace {

constexpr populace_status to_status(ErrorCode code) {
  switch (code) {
    case ErrorCode::invalid_argument:
      return POPULACE_INVALID_ARGUMENT;
    case ErrorCode::not_found:
      return POPULACE_NOT_FOUND;
    case ErrorCode::name_taken:
      return POPULACE_NAME_TAKEN;
    case ErrorCode::inactive_instance:
      return POPULACE_INACTIVE_INSTANCE;
    case ErrorCode::limit_exceeded:
      return POPULACE_LIMIT_EXCEEDED;
    case ErrorCode::unavailable:
      return POPULACE_UNAVAILABLE;
  }
  return POPULACE_INTERNAL;
}

populace_status fail(populace_service& service, populace_status status,
                     const char* message) noexcept {
  try {
    service.error = message;
  } catch (const std::bad_alloc&) {
    service.error.clear();
  }
  return status;
}

/// Runs an action that answers an `Expected<void>`.
populace_status attempt(populace_service& service, const auto& action) noexcept {
  try {
    auto done = action();
    if (done) {
      return POPULACE_OK;
    }
    service.error = std::move(done.error().message);
    return to_status(done.error().code);
  } catch (const std::exception& error) {
    return fail(service, POPULACE_INTERNAL, error.what());
  } catch (...) {
    return fail(service, POPULACE_INTERNAL, "a callback threw something that is no std::exception");
  }
}

/// The same for an action on a `Service`, if that may be called now.
populace_status use(populace_service* service, const auto& action) noexcept {
  if (service == nullptr || !service->created) {
    return POPULACE_INVALID_ARGUMENT;  // `populace_error` still says why there is none
  }
  if (service->created->running() == Running::inside_actor) {
    return fail(*service, POPULACE_INVALID_ARGUMENT, "place and log must not call the service");
  }
  return attempt(*service, [&] { return action(*service->created); });
}

/// The same for an action that answers text, to which `answer` then points unless it is null.
template <class Byte>
populace_status ask(populace_service* service, const Byte** answer, const auto& action) noexcept {
  const auto status = use(service, [&](Service& created) {
    return action(created).map([&](std::string&& text) { service->answer = std::move(text); });
  });
  if (answer != nullptr) {
    *answer = status == POPULACE_OK ? service->answer.c_str() : nullptr;
  }
  return status;
}

}  // namespace

const char* populace_error(const populace_service* service) {
  return service != nullptr ? service->error.c_str() : "there is no service";
}

const char* populace_status_name(populace_status status) {
  const char* name = status == POPULACE_OK ? "ok" : "internal";
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<ErrorCode>>(
      [&](auto code) { name = to_status(code.value) == status ? code.name : name; });
  return name;
}

const char* populace_version() { return POPULACE_VERSION; }

populace_status populace_create(const populace_config* config, populace_service** service) {
  if (service == nullptr) {
    return POPULACE_INVALID_ARGUMENT;
  }
  *service = nullptr;  // until the end, so that `log` cannot destroy it meanwhile
  auto* const made = new (std::nothrow) populace_service;
  if (made == nullptr) {
    return POPULACE_INTERNAL;
  }
  const auto status = attempt(*made, [&] {
    return populace::c::read_config(config)
        .and_then(Service::create)
        .map([&](std::unique_ptr<Service>&& created) { made->created = std::move(created); });
  });
  *service = made;
  return status;
}

populace_status populace_destroy(populace_service* service) {
  if (service != nullptr && service->created && service->created->running() != Running::none) {
    return fail(*service, POPULACE_INVALID_ARGUMENT, "a callback must not destroy its service");
  }
  delete service;
  return POPULACE_OK;
}

int64_t populace_now() { return populace::now().time_since_epoch().count(); }

populace_status populace_poll(populace_service* service, int64_t now) {
  return use(service, [&](Service& created) { return created.poll(now, std::nullopt); });
}

populace_status populace_poll_within(populace_service* service, int64_t now, int64_t microseconds) {
  using std::chrono::days;
  // A longer one could overflow a clock.
  const auto budget = std::clamp<std::chrono::microseconds>(std::chrono::microseconds{microseconds},
                                                            days{0}, days{365});
  return use(service, [&](Service& created) { return created.poll(now, budget); });
}

int64_t populace_next_poll(const populace_service* service) {
  const auto next =
      service != nullptr && service->created ? service->created->next_poll() : std::nullopt;
  return next ? next->time_since_epoch().count() : INT64_MAX;
}

populace_status populace_remove_entity(populace_service* service, uint64_t entity, bool defeated,
                                       const char* by) {
  return use(service, [&](Service& created) {
    created.remove_entity(populace::EntityId{entity}, defeated, by);
    return Expected<void>{};
  });
}

populace_status populace_update_entity(populace_service* service, uint64_t entity,
                                       const populace_pose* pose, const char* state) {
  return use(service, [&](Service& created) {
    return created.update_entity(populace::EntityId{entity}, pose, state);
  });
}

populace_status populace_move_player(populace_service* service, const char* player,
                                     const char* zone, uint64_t instance,
                                     const populace_pose* pose) {
  return use(service, [&](Service& created) {
    return created.move_player(player, zone, populace::InstanceId{instance}, pose);
  });
}

populace_status populace_remove_player(populace_service* service, const char* player) {
  return use(service, [&](Service& created) { return created.remove_player(player); });
}

populace_status populace_command(populace_service* service, const char* command,
                                 const char** result) {
  return ask(service, result, [&](Service& created) { return created.command(command); });
}

populace_status populace_reload(populace_service* service, const char* world_file,
                                const char* world_text, const char** result) {
  return ask(service, result,
             [&](Service& created) { return created.reload(world_file, world_text); });
}

populace_status populace_sync(populace_service* service) {
  return use(service, [](Service& created) { return created.sync(); });
}

populace_status populace_save(populace_service* service, const void** snapshot, size_t* size) {
  const auto status = ask(service, snapshot, [&](Service& created) -> Expected<std::string> {
    if (snapshot == nullptr || size == nullptr) {
      return populace::c::null_argument(snapshot == nullptr ? "snapshot" : "size");
    }
    return created.save();
  });
  if (size != nullptr) {
    *size = status == POPULACE_OK ? service->answer.size() : 0;
  }
  return status;
}
