#include <cmath>
#include <fmt/core.h>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "messages/json/read.hpp"
#include "messages/json/ticket_text.hpp"
#include "messages/number_text.hpp"
#include "messages/text.hpp"

namespace populace {
namespace {

/// From here on a double no longer tells whole numbers apart.
constexpr double first_inexact = 0x1p53;

bool is_whole(const Json& json) {
  return json.is_number_integer() ||
         (json.is_number_float() && std::trunc(json.get<double>()) == json.get<double>());
}

std::optional<std::uint64_t> exact_value(const Json& json) {
  if (json.is_string()) {
    return number_from_text<std::uint64_t>(json.get_ref<const std::string&>());
  }
  if (is_whole(json) && json.get<double>() >= 0 &&
      (json.is_number_integer() || json.get<double>() < first_inexact)) {
    return json.get<std::uint64_t>();
  }
  return std::nullopt;
}

std::string value_in_words(const Json& json) {
  if (json.is_string()) {
    return "the string " + quote(json.get_ref<const std::string&>());
  }
  if (json.is_array()) {
    return fmt::format("a list of {}", json.size());
  }
  return json.is_object() ? "an object" : json.dump();
}

nlohmann::json payload_value(const Json& json, const FieldPath& path, Problems& problems) {
  if (json.is_array()) {
    nlohmann::json::array_t items;
    items.reserve(json.size());
    for (const auto& item : json) {
      items.push_back(payload_value(item, path[items.size()], problems));
    }
    return items;
  }
  if (json.is_object()) {
    nlohmann::json::object_t members;
    for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
      if (!members.try_emplace(key, payload_value(value, path / key, problems)).second) {
        report(problems, path / key, "is given twice");
      }
    }
    return members;
  }
  return json;
}

}  // namespace

void report_mismatch(const Json& json, std::string_view expected, const FieldPath& path,
                     Problems& problems) {
  report(problems, path, fmt::format("must be {}, but is {}", expected, value_in_words(json)));
}

void read_json(const Json& json, bool& out, const FieldPath& path, Problems& problems) {
  if (json.is_boolean()) {
    out = json.get<bool>();
  } else {
    report_mismatch(json, "true or false", path, problems);
  }
}

void read_json(const Json& json, double& out, const FieldPath& path, Problems& problems) {
  if (json.is_number()) {
    out = json.get<double>();
  } else {
    report_mismatch(json, "a number", path, problems);
  }
}

void read_json(const Json& json, std::string& out, const FieldPath& path, Problems& problems) {
  if (json.is_string()) {
    out = json.get_ref<const std::string&>();
  } else {
    report_mismatch(json, "a string", path, problems);
  }
}

void read_json(const Json& json, std::int64_t& out, const FieldPath& path, Problems& problems) {
  using Bounds = std::numeric_limits<std::int64_t>;
  if (!is_whole(json)) {
    report_mismatch(json, "a whole number", path, problems);
  } else if (json.is_number_unsigned()) {
    out = static_cast<std::int64_t>(
        std::min<std::uint64_t>(json.get<std::uint64_t>(), Bounds::max()));
  } else if (json.is_number_float() && std::abs(json.get<double>()) >= 0x1p63) {
    out = json.get<double>() < 0 ? Bounds::min() : Bounds::max();
  } else {
    out = json.get<std::int64_t>();
  }
}

void read_json(const Json& json, Vec2& out, const FieldPath& path, Problems& problems) {
  if (json.is_array() && json.size() == 2) {
    read_json(json[0], out.x, path[0], problems);
    read_json(json[1], out.z, path[1], problems);
  } else if (json.is_object()) {
    read_fields(json, out, {}, path, problems);
  } else {
    report_mismatch(json, "[x, z]", path, problems);
  }
}

void read_json(const Json& json, Time& out, const FieldPath& path, Problems& problems) {
  if (json.is_number() && std::abs(json.get<double>()) * std::milli::den < first_inexact) {
    out = Time{Duration{std::llround(json.get<double>() * std::milli::den)}};
  } else {
    report_mismatch(json, "a time in seconds", path, problems);
  }
}

void read_json(const Json& json, Ticket& out, const FieldPath& path, Problems& problems) {
  if (const auto ticket =
          json.is_string() ? parse_ticket(json.get_ref<const std::string&>()) : std::nullopt) {
    out = *ticket;
  } else {
    report_mismatch(json, "a ticket as an order gave it", path, problems);
  }
}

void read_json(const Json& json, Payload& out, const FieldPath& path, Problems& problems) {
  out = Payload{payload_value(json, path, problems)};
}

std::optional<std::uint64_t> read_exact(const Json& json, std::uint64_t most, const FieldPath& path,
                                        Problems& problems) {
  if (const auto value = exact_value(json); value && *value <= most) {
    return value;
  }
  report_mismatch(json, fmt::format("a whole number from 0 to {}, in plain digits", most), path,
                  problems);
  return std::nullopt;
}

}  // namespace populace
