#include "src/cli/restore.hpp"

#include <csignal>
#include <fmt/core.h>
#include <ostream>

#include "src/cli/ctl_text.hpp"
#include "src/cli/serve.hpp"
#include "src/config/read_file.hpp"
#include "src/store/postgres/backup.hpp"
#include "src/store/sqlite_backup.hpp"

namespace populace {

Expected<void> run_restore(const RestoreArguments& arguments, const Console& console) {
  std::signal(SIGXFSZ, SIG_IGN);  // a file past its size limit is an error, like a full disk
  const auto& state = arguments.state;
  const bool to_postgres = is_postgres(state);
  if (std::error_code missing; !to_postgres && equivalent(arguments.backup, state, missing)) {
    return file_failure(state, "is the backup itself");
  }
  const auto backup = check_side_files(state, {arguments.backup}).and_then([&] {
    return open_backup(arguments.backup);
  });
  if (!backup) {
    return tl::unexpected{backup.error()};
  }
  const auto if_occupied = arguments.force ? IfOccupied::replace : IfOccupied::refuse;
  const auto restored = to_postgres ? postgres::restore(**backup, state, if_occupied)
                                    : restore_state_file(**backup, state, if_occupied);
  return restored.map([&] {
    console.out << fmt::format("Restored the state of {} UTC to {}.\n",
                               utc_text((*backup)->summary().last_commit),
                               to_postgres ? "PostgreSQL" : file_label(state));
  });
}

}  // namespace populace
