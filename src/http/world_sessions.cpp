#include "src/http/world_sessions.hpp"

#include <fmt/core.h>
#include <utility>

#include "src/service/random_id.hpp"

namespace populace {
namespace {

HttpResponse accepted_or_error(const Expected<void>& done) {
  return done ? HttpResponse{.status = 202, .body = "{}"} : error_response(done.error());
}

}  // namespace

WorldSessions::WorldSessions(Gateway& gateway, WorldLimits limits, Log log)
    : gateway_{&gateway}, limits_{limits}, log_{std::move(log)} {}

HttpResponse WorldSessions::connect(std::string_view body) {
  auto request = read_connect(body);
  if (!request) {
    return error_response(request.error());
  }
  const std::scoped_lock lock{mutex_};
  if (worlds_.size() >= limits_.worlds) {
    std::erase_if(worlds_, [](const auto& entry) { return entry.second->is_detached(); });
  }
  if (worlds_.size() >= limits_.worlds) {
    return error_response(
        503, "unavailable",
        fmt::format("{} worlds are connected, a quarter of --max-connections", limits_.worlds));
  }
  const auto session = fmt::format("{:016x}", random_id());
  worlds_[session] =
      std::make_shared<RemoteWorld>(*gateway_, limits_.queued_orders, attach_budget_);
  worlds_[session]->send(*std::move(request));
  return {.body = format_session(session)};
}

HttpResponse WorldSessions::poll(std::string_view body) {
  const auto posted = read_poll(body);
  const auto world = posted.and_then([this](const auto& read) { return find(read.session); });
  return world ? HttpResponse{.body = format_world_messages((*world)->poll(posted->message))}
               : error_response(world.error());
}

HttpResponse WorldSessions::attach(std::string_view body) {
  auto posted = read_attach(body);
  return accepted_or_error(
      posted.and_then([this](const auto& read) { return find(read.session); })
          .and_then([&](const auto& world) { return world->attach(std::move(posted->message)); }));
}

HttpResponse WorldSessions::report(std::string_view body) {
  auto posted = read_report(body);
  return accepted_or_error(
      posted.and_then([this](const auto& read) { return find(read.session); })
          .map([&](const auto& world) { world->send(std::move(posted->message)); }));
}

void WorldSessions::drop_silent(RemoteWorld::Clock::time_point now) {
  const std::scoped_lock lock{mutex_};
  std::erase_if(worlds_, [&](const auto& entry) {
    entry.second->expire_attach(now - limits_.timeout);
    const bool silent = !entry.second->has_polled_since(now - limits_.timeout);
    if (silent && !entry.second->is_detached()) {
      log_.warn(fmt::format("a world is dropped, as it has not polled for {} s",
                            to_seconds(limits_.timeout)));
    }
    return silent;
  });
}

void WorldSessions::close() {
  const std::scoped_lock lock{mutex_};
  for (const auto& [session, world] : std::exchange(worlds_, {})) {
    world->close();
  }
}

WorldLoad WorldSessions::load() const {
  const std::scoped_lock lock{mutex_};
  WorldLoad load;
  for (const auto& [session, world] : worlds_) {
    load.worlds += world->is_detached() ? 0 : 1;
    load.queued_orders += world->queued();
  }
  return load;
}

Expected<std::shared_ptr<RemoteWorld>> WorldSessions::find(const std::string& session) const {
  const std::scoped_lock lock{mutex_};
  const auto found = worlds_.find(session);
  if (found == worlds_.end()) {
    return failure(ErrorCode::not_found, "there is no such session; connect again");
  }
  return found->second;
}

}  // namespace populace
