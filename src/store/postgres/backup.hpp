#pragma once

#include <stop_token>
#include <string>

#include "src/store/backup.hpp"

namespace populace::postgres {

/// Shows `sink` every row as of one moment, over a connection of its own. It holds up no commit.
Expected<void> read_snapshot(const std::string& url, const std::stop_token& stop,
                             const RowSink& sink);

/// In one transaction. It fails if a service or a node is using the database, and waits a few
/// seconds to tell that from one that has just ended. One that is only frozen can write no more.
Expected<void> restore(Backup& backup, const std::string& url, IfOccupied if_occupied);

}  // namespace populace::postgres
