#pragma once

#include <filesystem>

#include "src/cli/ctl_session.hpp"

namespace populace {

/// `ctl backup`. `file` is replaced only by a backup that is whole, checked and on the disk.
Expected<Json> save_backup(const CtlSession& session, const std::filesystem::path& file);

}  // namespace populace
