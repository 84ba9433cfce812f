#include <cmath>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <populace/limits.hpp>

#include "src/rules/validation/checker.hpp"

namespace populace {
namespace {

/// Walks a payload no deeper and no further than the limits, and bounds the size of its text.
struct PayloadMeasure {
  static constexpr std::size_t longest_scalar = 26;  ///< a double and its comma
  static constexpr std::size_t longest_escape = 6;   ///< \u001f

  std::size_t values = 0;
  std::size_t characters = 0;
  bool too_deep = false;
  bool not_json = false;

  [[nodiscard]] std::size_t least_bytes() const { return values + characters; }
  [[nodiscard]] std::size_t most_bytes() const {
    return values * longest_scalar + characters * longest_escape;
  }

  void walk(const nlohmann::json& value, std::size_t depth) {
    ++values;
    if (value.is_string()) {
      characters += value.get_ref<const std::string&>().size();
    } else if (!value.is_structured()) {
      not_json = not_json || value.is_binary() || value.is_discarded() ||
                 (value.is_number_float() && !std::isfinite(value.get<double>()));
    } else if (depth == limits::json_depth) {
      too_deep = true;
    } else {
      for (auto item = value.begin(); item != value.end() && least_bytes() <= limits::payload_bytes;
           ++item) {
        characters += value.is_object() ? item.key().size() + 1 : 0;
        walk(*item, depth + 1);
      }
    }
  }
};

bool is_too_large(const nlohmann::json& value, const PayloadMeasure& measure) {
  return measure.least_bytes() > limits::payload_bytes ||
         (measure.most_bytes() > limits::payload_bytes &&
          value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace).size() >
              limits::payload_bytes);
}

}  // namespace

void Checker::payload(const Payload& value, const FieldPath& path) {
  if (!value) {
    return;
  }
  PayloadMeasure measure;
  measure.walk(value.json(), 0);
  if (measure.too_deep) {
    fail(path, fmt::format("is nested deeper than the limit of {} levels", limits::json_depth));
  } else if (measure.not_json) {
    fail(path, "holds something that JSON cannot: NaN, infinity or binary data");
  } else if (is_too_large(value.json(), measure)) {
    fail(path, fmt::format("is larger than the limit of {} KiB ({} bytes of JSON)",
                           limits::payload_bytes >> 10U, limits::payload_bytes));
  }
}

}  // namespace populace
