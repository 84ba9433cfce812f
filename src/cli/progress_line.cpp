#include "src/cli/progress_line.hpp"

#include <fmt/core.h>
#include <ostream>
#include <string_view>

#include "src/simulate/wording.hpp"

namespace populace {
namespace {

constexpr std::chrono::milliseconds redraw_interval{250};
constexpr std::string_view erase_line = "\r\x1b[K";

}  // namespace

ProgressLine::~ProgressLine() {
  if (visible_) {
    terminal_ << erase_line << std::flush;
  }
}

void ProgressLine::show(Duration done, Duration length, std::chrono::steady_clock::time_point now) {
  if (done < length && is_due(now)) {
    draw(100 * done / length,
         fmt::format("{} of {}", duration_words(std::chrono::floor<std::chrono::seconds>(done)),
                     duration_words(length)));
  }
}

void ProgressLine::show_runs(double done, std::int64_t runs,
                             std::chrono::steady_clock::time_point now) {
  const auto whole = static_cast<std::int64_t>(done);
  if (whole < runs && is_due(now)) {
    draw(static_cast<std::int64_t>(100 * done) / runs,
         fmt::format("{} of {}", grouped(whole), counted(runs, "run")));
  }
}

bool ProgressLine::is_due(std::chrono::steady_clock::time_point now) {
  if (!last_drawn_) {
    last_drawn_ = now;
  }
  if (now - *last_drawn_ < redraw_interval) {
    return false;
  }
  last_drawn_ = now;
  return true;
}

void ProgressLine::draw(std::int64_t percent, const std::string& detail) {
  visible_ = true;
  terminal_ << fmt::format("{}Simulating: {:>2}%, {}", erase_line, percent, detail) << std::flush;
}

}  // namespace populace
