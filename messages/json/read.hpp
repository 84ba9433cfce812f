#pragma once

// Reads any described struct from JSON:
//
//   read_json(json, value, FieldPath{}, problems);
//
// What cannot be read keeps its default, and lists keep their length, so that validation can go on
// to find the other problems under the right paths.

#include <array>
#include <concepts>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "messages/json/fields.hpp"
#include "messages/json/read_parts.hpp"

namespace populace {

template <std::unsigned_integral T>
void read_json(const Json& json, T& out, const FieldPath& path, Problems& problems) {
  out =
      static_cast<T>(read_exact(json, std::numeric_limits<T>::max(), path, problems).value_or(out));
}

template <IdEnum T>
void read_json(const Json& json, T& out, const FieldPath& path, Problems& problems) {
  auto value = static_cast<std::underlying_type_t<T>>(out);
  read_json(json, value, path, problems);
  out = T{value};
}

template <NamedEnum T>
void read_json(const Json& json, T& out, const FieldPath& path, Problems& problems) {
  if (const auto chosen = read_choice(json, enumerator_names<T>, path, problems)) {
    out = enumerator_values<T>[*chosen];
  }
}

template <class T>
void read_json(const Json& json, std::optional<T>& out, const FieldPath& path, Problems& problems) {
  if (json.is_null()) {
    out.reset();
  } else {
    read_json(json, out.emplace(), path, problems);
  }
}

template <class T>
void read_json(const Json& json, std::vector<T>& out, const FieldPath& path, Problems& problems) {
  if (!json.is_array()) {
    report_mismatch(json, "a list", path, problems);
    return;
  }
  out.clear();
  out.reserve(json.size());
  for (std::size_t i = 0; i < json.size() && !is_full(problems); ++i) {
    read_json(json[i], out.emplace_back(), path[i], problems);
  }
}

template <class T>
void read_json(const Json& json, std::map<std::string, T>& out, const FieldPath& path,
               Problems& problems) {
  if (!json.is_object()) {
    report_mismatch(json, "an object", path, problems);
    return;
  }
  out.clear();
  for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
    if (const auto [entry, fresh] = out.try_emplace(key); fresh) {
      read_json(value, entry->second, path / key, problems);
    } else {
      report(problems, path / key, "is given twice");
    }
  }
}

/// The JSON type by which a variant knows its alternative `T`.
template <class T>
struct JsonShape {
  static bool fits(const Json& json) {
    if constexpr (std::same_as<T, bool>) {
      return json.is_boolean();
    } else if constexpr (std::same_as<T, std::string> || NamedEnum<T>) {
      return json.is_string();
    } else if constexpr (std::is_arithmetic_v<T> || IdEnum<T>) {
      return json.is_number();
    } else {
      return DescribedStruct<T> ? json.is_object() : json.is_array();
    }
  }

  static std::string words() {
    if constexpr (std::same_as<T, bool>) {
      return "true or false";
    } else if constexpr (std::same_as<T, std::string>) {
      return "a string";
    } else if constexpr (NamedEnum<T>) {
      return list_choices(enumerator_names<T>);
    } else if constexpr (std::is_arithmetic_v<T> || IdEnum<T>) {
      return "a number";
    } else {
      return DescribedStruct<T> ? "an object" : "a list";
    }
  }
};

template <class... Ts>
void read_json(const Json& json, std::variant<Ts...>& out, const FieldPath& path,
               Problems& problems) {
  if (((JsonShape<Ts>::fits(json) &&
        (read_json(json, out.template emplace<Ts>(), path, problems), true)) ||
       ...)) {
    return;
  }
  std::string expected;
  ((expected += (expected.empty() ? "" : " or ") + JsonShape<Ts>::words()), ...);
  report_mismatch(json, expected, path, problems);
}

/// `json` is null if the object has no such member.
template <class Value>
void read_field(const Json* json, Value& out, const FieldPath& path, bool required,
                Problems& problems) {
  if (json != nullptr && !json->is_null()) {
    read_json(*json, out, path, problems);
  } else if (required) {
    report(problems, path, "is required");
  }
}

/// Reads a struct from an object, passing over the member called `skipped`.
template <DescribedStruct T>
void read_fields(const Json& json, T& out, std::string_view skipped, const FieldPath& path,
                 Problems& problems) {
  std::array<const Json*, field_names<T>.size()> values{};
  if (!match_fields(json, field_names<T>, values, skipped, path, problems)) {
    return;
  }
  [&]<template <class...> class List, class... Fields>(List<Fields...> /*fields*/) {
    [[maybe_unused]] auto next = values.begin();
    (read_field(*next++, out.*Fields::pointer, path / Fields::name, is_required<T, Fields>,
                problems),
     ...);
  }(FieldsOf<T>{});
}

template <DescribedStruct T>
void read_json(const Json& json, T& out, const FieldPath& path, Problems& problems) {
  read_fields(json, out, {}, path, problems);
}

/// Reads `{"do": tag, ...}` into the alternative with that `tag`. Nothing if there is none;
/// `other_tags` are then offered as near misses too.
template <class Variant>
std::optional<Variant> read_tagged(const Json& json, const FieldPath& path, Problems& problems,
                                   Names other_tags = {}) {
  std::optional<Variant> out;
  if (const auto chosen = read_tag(json, tags_of<Variant>, other_tags, path, problems)) {
    boost::mp11::mp_with_index<std::variant_size_v<Variant>>(*chosen, [&](auto index) {
      auto& variant = out.emplace(std::in_place_index<index>);
      read_fields(json, std::get<index>(variant), "do", path, problems);
    });
  }
  return out;
}

}  // namespace populace
