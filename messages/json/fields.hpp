#pragma once

// What reading and writing need to know about a type. Code for every struct goes over its fields
// with a fold, since a generic lambda would be one more function to compile for each field.

#include <algorithm>
#include <array>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <string_view>
#include <type_traits>

namespace populace {

template <class T>
concept DescribedStruct = boost::describe::has_describe_members<T>::value;

template <class T>
concept NamedEnum = boost::describe::has_describe_enumerators<T>::value;

/// An enum without enumerators: a number with a type of its own.
template <class T>
concept IdEnum = std::is_enum_v<T> && !NamedEnum<T>;

/// A command's `tag` is its name, so its field of that name is `with_tag` in C++.
template <class Field>
struct TagField : Field {
  static constexpr const char* name = "tag";
};
template <class Field>
using IsTagField = std::bool_constant<std::string_view{Field::name} == "with_tag">;

/// The descriptors of a struct's fields under their names in JSON, those of its bases first.
template <class T>
using FieldsOf = boost::mp11::mp_transform_if<
    IsTagField, TagField,
    boost::describe::describe_members<T, boost::describe::mod_public |
                                             boost::describe::mod_inherited>>;

template <template <class...> class List, class... Descriptors>
constexpr auto descriptor_names(List<Descriptors...> /*descriptors*/) {
  return std::array<std::string_view, sizeof...(Descriptors)>{Descriptors::name...};
}

template <class T>
inline constexpr auto field_names = descriptor_names(FieldsOf<T>{});

template <class T>
inline constexpr auto enumerator_names =
    descriptor_names(boost::describe::describe_enumerators<T>{});

template <template <class...> class List, class... Descriptors>
constexpr auto descriptor_values(List<Descriptors...> /*descriptors*/) {
  return std::array{Descriptors::value...};
}

template <class T>
inline constexpr auto enumerator_values =
    descriptor_values(boost::describe::describe_enumerators<T>{});

/// Whether JSON must give the field, because the struct lists it in `required`.
template <class T, class Field>
inline constexpr bool is_required = false;

template <class T, class Field>
  requires requires { T::required; }
inline constexpr bool is_required<T, Field> =
    std::ranges::count(T::required, std::string_view{Field::name}) > 0;

/// The `tag` of each alternative of a variant.
template <class Variant>
inline constexpr auto tags_of = nullptr;

template <template <class...> class Variant, class... Alternatives>
inline constexpr auto tags_of<Variant<Alternatives...>> =
    std::array<std::string_view, sizeof...(Alternatives)>{Alternatives::tag...};

}  // namespace populace
