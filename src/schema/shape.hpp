#pragma once

// A type's field lists as data, so that schemas are made from them without further templates.

#include <boost/describe/bases.hpp>
#include <cstdint>
#include <populace/events.hpp>
#include <span>
#include <string>
#include <string_view>
#include <typeindex>
#include <vector>

#include "messages/json/definitions.hpp"

namespace populace {

struct Shape;

struct FieldShape {
  std::string_view name{};
  const Shape* shape = nullptr;
  std::string default_text{};  ///< as JSON
  bool required = false;
};

/// What a type is in JSON. Each type has one, so shapes compare by address.
struct Shape {
  enum class Kind : std::uint8_t {
    nothing,
    boolean,
    number,
    integer,
    id,  ///< unsigned, and also read from a string of digits
    text,
    ticket,
    payload,
    choice,
    point,  ///< `[x, z]`, and also read as an object
    object,
    optional,
    list,
    map,
    any_of,
    tagged,  ///< one of several objects, which holds its tag beside its fields
  };

  Kind kind = Kind::nothing;
  std::vector<const Shape*> parts{};            ///< its alternatives, or its one kind of entry
  std::span<const std::string_view> choices{};  ///< of an enum
  std::vector<std::type_index> structs{};       ///< a struct and then its bases
  std::vector<FieldShape> fields{};
  std::string_view tag{};
  const Shape* result = nullptr;  ///< of a command that has one
};

template <class T>
const Shape& shape_of();

namespace shapes {

using Kind = Shape::Kind;

template <class T>
concept Tagged = requires { T::tag; };

template <class Value>
void add_field(Shape& shape, std::string_view name, const Value& usual, bool required) {
  shape.fields.push_back({.name = name,
                          .shape = &shape_of<Value>(),
                          .default_text = json_text(usual, Omit::defaults),
                          .required = required});
}

template <class T, template <class...> class List, class... Fields>
void add_fields([[maybe_unused]] Shape& shape, List<Fields...> /*fields*/) {
  [[maybe_unused]] const T usual{};
  (add_field(shape, Fields::name, usual.*Fields::pointer, is_required<T, Fields>), ...);
}

template <class T>
void add_struct_and_bases(Shape& shape) {
  shape.structs.emplace_back(typeid(T));
  using Bases = boost::describe::describe_bases<T, boost::describe::mod_public>;
  if constexpr (!boost::mp11::mp_empty<Bases>::value) {
    static_assert(boost::mp11::mp_size<Bases>::value == 1);
    add_struct_and_bases<typename boost::mp11::mp_front<Bases>::type>(shape);
  }
}

template <class T>
constexpr Kind kind_of_plain() {
  if constexpr (std::same_as<T, std::monostate>) {
    return Kind::nothing;
  } else if constexpr (std::same_as<T, bool>) {
    return Kind::boolean;
  } else if constexpr (std::same_as<T, double> || std::same_as<T, Time>) {
    return Kind::number;
  } else if constexpr (std::signed_integral<T>) {
    return Kind::integer;
  } else if constexpr (std::unsigned_integral<T> || IdEnum<T>) {
    return Kind::id;
  } else if constexpr (std::same_as<T, std::string>) {
    return Kind::text;
  } else if constexpr (std::same_as<T, Ticket>) {
    return Kind::ticket;
  } else if constexpr (std::same_as<T, Payload>) {
    return Kind::payload;
  } else if constexpr (NamedEnum<T>) {
    return Kind::choice;
  } else {
    static_assert(DescribedStruct<T>);
    return std::same_as<T, Vec2> ? Kind::point : Kind::object;
  }
}

template <class T>
void describe(Shape& shape, std::type_identity<T> /*type*/) {
  constexpr auto kind = kind_of_plain<T>();
  shape.kind = kind;
  if constexpr (kind == Kind::choice) {
    shape.choices = enumerator_names<T>;
  } else if constexpr (kind == Kind::object || kind == Kind::point) {
    add_struct_and_bases<T>(shape);
    add_fields<T>(shape, FieldsOf<T>{});
  }
  if constexpr (Tagged<T>) {
    shape.tag = T::tag;
  }
  if constexpr (requires { typename T::Result; }) {
    shape.result = &shape_of<typename T::Result>();
  }
}

template <class... Parts>
void compose(Shape& shape, Kind kind) {
  shape.kind = kind;
  shape.parts = {&shape_of<Parts>()...};
}

template <class T>
void describe(Shape& shape, std::type_identity<std::optional<T>> /*type*/) {
  compose<T>(shape, Kind::optional);
}

template <class T>
void describe(Shape& shape, std::type_identity<std::vector<T>> /*type*/) {
  compose<T>(shape, Kind::list);
}

template <class T>
void describe(Shape& shape, std::type_identity<std::set<T>> /*type*/) {
  compose<T>(shape, Kind::list);
}

template <std::same_as<EventBatch> T>
void describe(Shape& shape, std::type_identity<T> /*type*/) {
  compose<typename decltype(T::events)::value_type>(shape, Kind::list);
}

template <class T>
void describe(Shape& shape, std::type_identity<std::map<std::string, T>> /*type*/) {
  compose<T>(shape, Kind::map);
}

template <class... Ts>
void describe(Shape& shape, std::type_identity<std::variant<Ts...>> /*type*/) {
  compose<Ts...>(shape, (Tagged<Ts> && ...) ? Kind::tagged : Kind::any_of);
}

}  // namespace shapes

template <class T>
const Shape& shape_of() {
  static const auto shape = [] {
    Shape made;
    shapes::describe(made, std::type_identity<T>{});
    return made;
  }();
  return shape;
}

}  // namespace populace
