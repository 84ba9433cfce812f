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
  if (!last_drawn_) {
    last_drawn_ = now;
  }
  if (now - *last_drawn_ < redraw_interval || done >= length) {
    return;
  }
  last_drawn_ = now;
  visible_ = true;
  terminal_ << fmt::format("{}Simulating: {:>2}%, {} of {}", erase_line, 100 * done / length,
                           duration_words(std::chrono::floor<std::chrono::seconds>(done)),
                           duration_words(length))
            << std::flush;
}

}  // namespace populace
