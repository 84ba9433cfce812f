#pragma once

#include <cstdlib>
#include <fmt/format.h>
#include <populace/json.hpp>
#include <populace/world_protocol.hpp>
#include <string_view>

#include "messages/json/write.hpp"
#include "tests/faults/fault_rates.hpp"

namespace populace::test {

/// Prints what happens in a run, a line each, if POPULACE_FAULT_TRACE is set.
class Trace {
 public:
  explicit Trace(const FaultContext& context) : context_{&context} {}

  void operator()(std::string_view what, std::string_view details = {}) const {
    if (is_on_) {
      fmt::print("{} {} {}\n", context_->now.time_since_epoch().count(), what, details);
    }
  }

  template <class Message>
  void message(std::string_view what, const Message& message) const {
    if (!is_on_) {
      return;
    }
    if constexpr (requires { to_json_line(message); }) {
      (*this)(what, to_json_line(message));
    } else {
      (*this)(what, json_text(message, Omit::defaults));
    }
  }

 private:
  const FaultContext* context_;
  bool is_on_ = std::getenv("POPULACE_FAULT_TRACE") != nullptr;
};

}  // namespace populace::test
