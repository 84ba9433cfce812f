#include "src/http/reloader.hpp"

#include <fmt/format.h>
#include <utility>

#include "src/config/read_file.hpp"
#include "src/http/confinement.hpp"

namespace populace {

Reloader::Reloader(BlockingCaller& service, std::filesystem::path world_file,
                   SpawnerOptions running, Log log)
    : service_{&service},
      world_file_{std::move(world_file)},
      running_{std::move(running)},
      log_{std::move(log)} {}

Expected<ReloadResult> Reloader::reload(const ReloadRequest& request, std::string request_id) {
  const std::scoped_lock lock{one_at_a_time_};
  const auto file = locate(request);
  auto prepared = file.and_then(
      [&](const auto& path) { return prepare_reload(path, running_, request.dry_run); });
  if (!prepared) {
    return tl::unexpected{prepared.error()};
  }
  const auto outcome =
      service_->call(std::move(prepared->command), std::move(request_id), std::chrono::minutes{5});
  if (const auto* error = std::get_if<Error>(&outcome)) {
    return tl::unexpected{*error};
  }
  const auto* changes = std::get_if<WorldChanges>(&outcome);
  if (changes == nullptr) {
    return failure(ErrorCode::invalid_argument, "request_id: was used for another command");
  }
  if (!request.dry_run) {
    log_.info(fmt::format("reloaded {}: {} added, {} updated, {} removed", file_label(*file),
                          changes->added, changes->updated, changes->removed));
    if (!prepared->needs_restart.empty()) {
      log_.warn(fmt::format("these take effect only at a restart: {}",
                            fmt::join(prepared->needs_restart, ", ")));
    }
  }
  return ReloadResult{*changes, std::move(prepared->needs_restart)};
}

Expected<std::filesystem::path> Reloader::locate(const ReloadRequest& request) const {
  if (!request.file) {
    return world_file_;
  }
  const auto folder = world_file_.has_parent_path() ? world_file_.parent_path() : ".";
  auto file = folder / *request.file;
  return check_confined(file, folder).map([&] { return file; });
}

}  // namespace populace
