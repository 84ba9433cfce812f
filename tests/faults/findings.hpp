#pragma once

#include <cstdint>
#include <fmt/format.h>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "tests/faults/fault_rates.hpp"

namespace populace::test {

/// What a simulation found, and how much it put to the test.
struct Verdict {
  std::map<std::string, std::string> broken{};        ///< the first breach of each rule
  std::map<std::string_view, std::int64_t> counts{};  ///< of each fault, and each rule's checks
};

class Findings {
 public:
  explicit Findings(const FaultContext& context) : context_{&context} {}

  template <class... Details>
  void require(bool holds, std::string_view rule, fmt::format_string<Details...> format,
               Details&&... details) {
    count(rule);
    if (!holds) {
      verdict_.broken.emplace(rule,
                              fmt::format("at {} ms, {}", context_->now.time_since_epoch().count(),
                                          fmt::format(format, std::forward<Details>(details)...)));
    }
  }

  void count(std::string_view what) { ++verdict_.counts[what]; }

  [[nodiscard]] const Verdict& verdict() const { return verdict_; }

 private:
  const FaultContext* context_;
  Verdict verdict_;
};

}  // namespace populace::test
