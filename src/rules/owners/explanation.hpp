#pragma once

// The sentences of `explain` that belong to no rule.

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/rules/calendar.hpp"
#include "src/rules/owners/picker.hpp"
#include "src/rules/owners/slots.hpp"

namespace populace {

class Reasons {
 public:
  void add(std::string sentence) { sentences_.push_back(std::move(sentence)); }
  /// "3 slots are `what`.", unless there are none.
  void add_slots(std::int64_t count, std::string_view what);

  std::vector<std::string> take() { return std::move(sentences_); }

 private:
  std::vector<std::string> sentences_;
};

/// Says what the empty slots wait for, and answers how many wait.
std::int64_t explain_waits(const Slots& slots, Time now, const Calendar& calendar,
                           Reasons& reasons);

/// The counts are not stored, so without any it tells of the slots that wait to try again.
void explain_refusals(const RefusalCounts& refusals, const Slots& slots, Reasons& reasons);

/// Whether `explain_refusals` wrote that.
bool is_refusal_reason(std::string_view reason);

}  // namespace populace
