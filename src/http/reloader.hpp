#pragma once

#include <boost/describe/class.hpp>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/config/reload.hpp"
#include "src/http/blocking_caller.hpp"

namespace populace {

struct ReloadResult : WorldChanges {
  std::vector<std::string> needs_restart{};
};
BOOST_DESCRIBE_STRUCT(ReloadResult, (WorldChanges), (needs_restart))

struct ReloadRequest {
  static constexpr std::string_view tag = "reload";
  using Result = ReloadResult;

  std::optional<std::string> file{};  ///< within the world file's folder; else the world file
  bool dry_run = false;
};
BOOST_DESCRIBE_STRUCT(ReloadRequest, (), (file, dry_run))

/// Applies a world file to the running service, for any thread.
class Reloader {
 public:
  /// The lists of `running` are not looked at.
  Reloader(BlockingCaller& service, std::filesystem::path world_file, SpawnerOptions running,
           Log log);

  Expected<ReloadResult> reload(const ReloadRequest& request, std::string request_id = {});

 private:
  [[nodiscard]] Expected<std::filesystem::path> locate(const ReloadRequest& request) const;

  BlockingCaller* service_;
  std::filesystem::path world_file_;
  SpawnerOptions running_;
  Log log_;
  std::mutex one_at_a_time_;  ///< or an earlier reading could be applied over a later one
};

}  // namespace populace
