#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <populace/options.hpp>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "messages/problems.hpp"
#include "src/rules/calendar.hpp"
#include "src/rules/validation/bounds.hpp"

namespace populace {

/// Checks single values and collects the problems. A value that passes costs a comparison or two.
/// Each check says whether it passed, so that one fault is not reported again in other words.
class Checker {
 public:
  /// Without a clock, phases and weekdays are not checked.
  explicit Checker(const ClockOptions* clock = nullptr) : clock_(clock) {}

  void fail(const FieldPath& path, std::string cause);
  bool require(bool holds, const FieldPath& path, std::string_view cause);

  bool whole(std::int64_t value, std::int64_t least, std::int64_t most, const FieldPath& path);
  bool between(double value, double least, double most, const FieldPath& path);
  bool positive(double value, double most, const FieldPath& path);
  bool within(double value, const NumberBounds& range, const FieldPath& path);
  bool within(std::int64_t value, const NumberBounds& range, const FieldPath& path);

  bool count(std::int64_t value, const FieldPath& path);
  bool coordinate(double value, const FieldPath& path);
  bool distance(double value, const FieldPath& path);
  bool delay(double seconds, const FieldPath& path);
  bool share(double value, const FieldPath& path);
  /// It is not empty. `name_length` reports one that is too long.
  bool named(std::string_view name, const FieldPath& path);
  bool name_length(std::string_view name, const FieldPath& path);
  bool list_length(std::size_t length, const FieldPath& path);
  bool time_of_day(std::string_view text, const FieldPath& path);
  /// A phase of the clock, or "HH:MM-HH:MM".
  void window(const std::string& text, const FieldPath& path);
  void weekday(const std::string& name, const FieldPath& path);
  void payload(const Payload& value, const FieldPath& path);

  /// The `x` and `z` of anything that has them.
  template <class T>
  void place(const T& value, const FieldPath& path) {
    coordinate(value.x, path / "x");
    coordinate(value.z, path / "z");
  }

  /// The items of a list must differ in `field`, unless it is empty.
  template <class T>
  void distinct(const std::vector<T>& items, std::string T::* field, std::string_view field_name,
                const FieldPath& path) {
    std::unordered_map<std::string_view, std::size_t> seen;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const auto [first, fresh] = seen.try_emplace(items[i].*field, i);
      if (!fresh && !first->first.empty()) {
        listed_twice(first->first, first->second, path[i] / field_name);
      }
    }
  }

  void listed_twice(std::string_view name, std::size_t first_index, const FieldPath& path);

  [[nodiscard]] const ClockOptions* clock() const { return clock_; }

  /// Needs a clock. Made at first use, since most commands name no phase or weekday.
  const Calendar& calendar();

  [[nodiscard]] std::size_t failures() const { return failures_; }
  [[nodiscard]] bool full() const { return is_full(problems_); }
  Problems take_problems() { return std::move(problems_); }

 private:
  const ClockOptions* clock_;
  std::optional<Calendar> calendar_;
  Problems problems_;
  std::size_t failures_ = 0;
};

/// Calls `check_item(check, item, path)` for each item of a list.
template <class T, class CheckItem>
void check_each(Checker& check, const std::vector<T>& items, const FieldPath& path,
                CheckItem check_item) {
  for (std::size_t i = 0; i < items.size() && !check.full(); ++i) {
    check_item(check, items[i], path[i]);
  }
}

}  // namespace populace
