#pragma once

// The binary form of anything with a field list, for stores and for links between nodes.
//
// A struct is the array of its fields, a variant the pair of index and value, and an enum its
// number. Fields missing at the end keep their defaults. So old data stays readable as long as
// fields, alternatives and enumerators are only ever added at the end.

#include <algorithm>
#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "messages/pack/message_pack.hpp"

namespace populace {
namespace packing {

template <class T, template <class...> class Template>
constexpr bool is_a = false;
template <class... Parts, template <class...> class Template>
constexpr bool is_a<Template<Parts...>, Template> = true;

/// A container that is packed as the vector that it can give and be made from.
template <class T>
concept ThroughVector = requires(const T& value) { T(value.to_vector()); };

template <class T>
using Bases = boost::describe::describe_bases<T, boost::describe::mod_any_access>;
template <class T>
using Members = boost::describe::describe_members<T, boost::describe::mod_any_access>;

template <class T>
constexpr std::size_t part_count =
    boost::mp11::mp_size<Bases<T>>::value + boost::mp11::mp_size<Members<T>>::value;

template <class T, template <class...> class List, class... SomeBases, class... SomeMembers>
void for_each_part([[maybe_unused]] T& value, [[maybe_unused]] auto visit,
                   List<SomeBases...> /*bases*/, List<SomeMembers...> /*members*/) {
  (visit(static_cast<std::conditional_t<std::is_const_v<T>, const typename SomeBases::type,
                                        typename SomeBases::type>&>(value)),
   ...);
  (visit(value.*SomeMembers::pointer), ...);
}

/// A base is one part, so that it can grow without moving the fields that follow it.
template <class T>
void for_each_part(T& value, auto visit) {
  using Plain = std::remove_const_t<T>;
  for_each_part(value, visit, boost::mp11::mp_rename<Bases<Plain>, boost::mp11::mp_list>{},
                boost::mp11::mp_rename<Members<Plain>, boost::mp11::mp_list>{});
}

template <class T>
void write(Packer& out, const T& value);
template <class T>
void read(Unpacker& in, T& value);

// Not lambdas, which would be compiled again for each struct.
struct PartWriter {
  Packer* out;
  void operator()(const auto& part) const { write(*out, part); }
};

struct PartReader {
  Unpacker* in;
  std::size_t parts_left;
  void operator()(auto& part) {
    if (parts_left > 0) {
      --parts_left;
      read(*in, part);
    }
  }
};

template <class T>
void write(Packer& out, const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    out.boolean(value);
  } else if constexpr (std::is_unsigned_v<T> || std::is_enum_v<T>) {
    out.natural(static_cast<std::uint64_t>(value));
  } else if constexpr (std::is_same_v<T, std::int64_t>) {
    out.integer(value);
  } else if constexpr (std::is_same_v<T, double>) {
    out.real(value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    out.text(value);
  } else if constexpr (std::is_same_v<T, Payload>) {
    out.payload(value);
  } else if constexpr (std::is_same_v<T, std::monostate>) {
    out.nil();
  } else if constexpr (is_a<T, std::chrono::time_point>) {
    out.integer(value.time_since_epoch().count());
  } else if constexpr (is_a<T, std::optional> || is_a<T, std::shared_ptr>) {
    value ? write(out, *value) : out.nil();
  } else if constexpr (is_a<T, std::pair>) {
    out.array(2);
    write(out, value.first);
    write(out, value.second);
  } else if constexpr (is_a<T, std::vector> || is_a<T, std::set> || is_a<T, std::map>) {
    out.array(value.size());
    for (const auto& element : value) {
      write(out, element);
    }
  } else if constexpr (ThroughVector<T>) {
    write(out, value.to_vector());
  } else if constexpr (is_a<T, std::variant>) {
    out.array(2);
    out.natural(value.index());
    std::visit([&](const auto& alternative) { write(out, alternative); }, value);
  } else {
    out.array(part_count<T>);
    for_each_part(value, PartWriter{&out});
  }
}

template <class T>
void read_natural(Unpacker& in, T& value) {
  const auto natural = in.natural();
  value = static_cast<T>(natural);
  bool known = static_cast<std::uint64_t>(value) == natural;
  if constexpr (boost::describe::has_describe_enumerators<T>::value) {
    known = known && boost::describe::enum_to_string(value, nullptr) != nullptr;
  }
  if (!known) {
    throw UnpackError{"a number is out of range"};
  }
}

template <class... Alternatives>
void read_variant(Unpacker& in, std::variant<Alternatives...>& value) {
  const auto index = in.array() == 2 ? in.natural() : sizeof...(Alternatives);
  if (index >= sizeof...(Alternatives)) {
    throw UnpackError{"it is of an unknown kind"};
  }
  boost::mp11::mp_with_index<sizeof...(Alternatives)>(
      index, [&](auto which) { read(in, value.template emplace<which>()); });
}

template <class T>
void read_struct(Unpacker& in, T& value) {
  const std::size_t parts = in.array();
  if (parts > part_count<T>) {
    throw UnpackError{"it has unknown fields"};
  }
  for_each_part(value, PartReader{.in = &in, .parts_left = parts});
}

template <class T>
void read_container(Unpacker& in, std::optional<T>& value) {
  value.reset();
  if (!in.nil()) {
    read(in, value.emplace(T{}));
  }
}

template <class T>
void read_container(Unpacker& in, std::shared_ptr<const T>& value) {
  auto made = std::make_shared<T>();
  read(in, *made);
  value = std::move(made);
}

template <class T>
void read_container(Unpacker& in, std::vector<T>& value) {
  constexpr std::size_t most_on_trust = 1024;  // damaged input may claim any length
  value.clear();
  auto left = in.array();
  value.reserve(std::min<std::size_t>(left, most_on_trust));
  for (; left > 0; --left) {
    read(in, value.emplace_back());
  }
}

template <class T, class Less>
void read_container(Unpacker& in, std::set<T, Less>& value) {
  std::vector<T> elements;
  read(in, elements);
  value = {std::move_iterator{elements.begin()}, std::move_iterator{elements.end()}};
}

template <ThroughVector T>
void read_container(Unpacker& in, T& value) {
  decltype(value.to_vector()) elements;
  read(in, elements);
  value = T(elements);
}

template <class Key, class T, class Less>
void read_container(Unpacker& in, std::map<Key, T, Less>& value) {
  value.clear();
  for (auto left = in.array(); left > 0; --left) {
    if (in.array() != 2) {
      throw UnpackError{"an entry of a map is no pair"};
    }
    Key key{};
    read(in, key);
    read(in, value[std::move(key)]);
  }
}

template <class T>
void read(Unpacker& in, T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    value = in.boolean();
  } else if constexpr (std::is_unsigned_v<T> || std::is_enum_v<T>) {
    read_natural(in, value);
  } else if constexpr (std::is_same_v<T, std::int64_t>) {
    value = in.integer();
  } else if constexpr (std::is_same_v<T, double>) {
    value = in.real();
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = in.text();
  } else if constexpr (std::is_same_v<T, Payload>) {
    value = in.payload();
  } else if constexpr (std::is_same_v<T, std::monostate>) {
    in.nil();
  } else if constexpr (is_a<T, std::chrono::time_point>) {
    value = T{typename T::duration{in.integer()}};
  } else if constexpr (is_a<T, std::variant>) {
    read_variant(in, value);
  } else if constexpr (boost::describe::has_describe_members<T>::value) {
    read_struct(in, value);
  } else {
    read_container(in, value);
  }
}

}  // namespace packing

template <class T>
std::string pack(const T& value) {
  std::string bytes;
  Packer out{bytes};
  packing::write(out, value);
  return bytes;
}

/// Throws `UnpackError`.
template <class T>
T unpack(std::string_view bytes) {
  Unpacker in{bytes};
  T value{};
  packing::read(in, value);
  in.expect_end();
  return value;
}

}  // namespace populace
