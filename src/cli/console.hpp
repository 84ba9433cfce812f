#pragma once

#include <iosfwd>

namespace populace {

/// Results go to `out`; errors, reports and progress go to `err`.
struct Console {
  std::ostream& out;
  std::ostream& err;
  bool err_is_terminal = false;
  const char* out_path = nullptr;  ///< leads to whatever `out` writes to, if that can be a file
};

}  // namespace populace
