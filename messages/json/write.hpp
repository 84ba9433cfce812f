#pragma once

// Writes any described struct as JSON, in the order of its fields:
//
//   std::string text = json_text(value);

#include <boost/describe/enum_to_string.hpp>
#include <concepts>
#include <map>
#include <optional>
#include <populace/geometry.hpp>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "messages/json/fields.hpp"
#include "messages/json/writer.hpp"

namespace populace {

inline void write_json(JsonWriter& out, std::monostate /*nothing*/) { out.null(); }
inline void write_json(JsonWriter& out, double value) { out.real(value); }
inline void write_json(JsonWriter& out, const std::string& value) { out.string(value); }
inline void write_json(JsonWriter& out, Time value) { out.time(value); }
inline void write_json(JsonWriter& out, const Ticket& value) { out.ticket(value); }
inline void write_json(JsonWriter& out, const Payload& value) { out.payload(value); }

inline void write_json(JsonWriter& out, const Vec2& value) {
  out.open('[');
  out.real(value.x);
  out.real(value.z);
  out.close(']');
}

template <std::integral T>
void write_json(JsonWriter& out, const T& value) {
  if constexpr (std::same_as<T, bool>) {
    out.boolean(value);
  } else if constexpr (std::signed_integral<T>) {
    out.integer(value);
  } else {
    out.natural(value);
  }
}

template <IdEnum T>
void write_json(JsonWriter& out, const T& value) {
  write_json(out, static_cast<std::underlying_type_t<T>>(value));
}

template <NamedEnum T>
void write_json(JsonWriter& out, const T& value) {
  out.string(boost::describe::enum_to_string(value, "unknown"));
}

template <class T>
void write_json(JsonWriter& out, const std::optional<T>& value) {
  if (value) {
    write_json(out, *value);
  } else {
    out.null();
  }
}

template <class T>
void write_json(JsonWriter& out, const std::vector<T>& values) {
  out.open('[');
  for (const auto& value : values) {
    write_json(out, value);
  }
  out.close(']');
}

inline void write_json(JsonWriter& out, const std::set<std::string>& values) {
  write_json(out, std::vector<std::string>{values.begin(), values.end()});
}

template <class T>
void write_json(JsonWriter& out, const std::map<std::string, T>& values) {
  out.open('{');
  for (const auto& [key, value] : values) {
    out.key(key);
    write_json(out, value);
  }
  out.close('}');
}

template <class... Ts>
void write_json(JsonWriter& out, const std::variant<Ts...>& value) {
  std::visit([&](const auto& alternative) { write_json(out, alternative); }, value);
}

template <class T>
const T& defaults_of() {
  static const T defaults{};
  return defaults;
}

/// `usual` is the value for which it is left out, if there is one.
template <class Value>
void write_field(JsonWriter& out, std::string_view name, const Value& value, const Value* usual) {
  if constexpr (std::equality_comparable<Value>) {
    if (usual != nullptr && value == *usual) {
      return;
    }
  }
  if constexpr (std::same_as<Value, Payload> || requires { value.has_value(); }) {
    if (out.omit() == Omit::empty && !value) {
      return;
    }
  }
  out.field(name);
  write_json(out, value);
}

template <class T, template <class...> class List, class... Fields>
void write_fields(JsonWriter& out, [[maybe_unused]] const T& value, List<Fields...> /*fields*/) {
  [[maybe_unused]] const T* usual = out.omit() == Omit::defaults ? &defaults_of<T>() : nullptr;
  (write_field(out, Fields::name, value.*Fields::pointer,
               usual == nullptr || is_required<T, Fields> ? nullptr : &(usual->*Fields::pointer)),
   ...);
}

/// Writes the fields of a struct into an object that is open.
template <DescribedStruct T>
void write_fields(JsonWriter& out, const T& value) {
  write_fields(out, value, FieldsOf<T>{});
}

template <DescribedStruct T>
void write_json(JsonWriter& out, const T& value) {
  out.open('{');
  write_fields(out, value);
  out.close('}');
}

template <class T>
std::string json_text(const T& value, Omit omit = Omit::nothing) {
  std::string text;
  JsonWriter out{text, omit};
  write_json(out, value);
  return text;
}

}  // namespace populace
