#pragma once

#include <chrono>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <populace/time.hpp>
#include <string>

namespace populace {

/// One line on a terminal, redrawn a few times a second and erased at the end. A short run never
/// shows it.
class ProgressLine {
 public:
  explicit ProgressLine(std::ostream& terminal) : terminal_{terminal} {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(Duration done, Duration length, std::chrono::steady_clock::time_point now);
  /// `done` counts the parts of runs too.
  void show_runs(double done, std::int64_t runs, std::chrono::steady_clock::time_point now);

 private:
  bool is_due(std::chrono::steady_clock::time_point now);
  void draw(std::int64_t percent, const std::string& detail);

  std::ostream& terminal_;
  /// Before the first drawing, the time of the first call.
  std::optional<std::chrono::steady_clock::time_point> last_drawn_;
  bool visible_ = false;
};

}  // namespace populace
