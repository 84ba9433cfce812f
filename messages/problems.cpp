#include "messages/problems.hpp"

namespace populace {

Error to_error(const Problems& problems) {
  Error error{.code = ErrorCode::invalid_argument};
  for (const auto& [path, cause] : problems) {
    error.message += error.message.empty() ? "" : "\n";
    error.message += path.empty() ? "" : path + ": ";
    error.message += cause;
  }
  return error;
}

}  // namespace populace
