#pragma once

#include <string>
#include <utility>
#include <vector>

#include "messages/problems.hpp"
#include "src/advice/warnings.hpp"

namespace populace {

/// Collects as many warnings as a file may have errors, and then one that says there are more.
class WarningList {
 public:
  void add(WarningCode code, const FieldPath& path, std::string cause) {
    if (warnings_.size() < max_problems) {
      warnings_.push_back({.code = code, .path = path.text(), .cause = std::move(cause)});
    } else if (!full()) {
      warnings_.push_back(
          {.code = WarningCode::too_many_warnings,
           .cause = "has more warnings than these " + std::to_string(max_problems)});
    }
  }

  [[nodiscard]] bool full() const { return warnings_.size() > max_problems; }
  std::vector<Warning> take() { return std::move(warnings_); }

 private:
  std::vector<Warning> warnings_;
};

}  // namespace populace
