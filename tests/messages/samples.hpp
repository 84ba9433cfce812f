#pragma once

// Values for round trips. No field holds its default and no two numbers or strings are equal, so a
// field that is dropped or swapped on the way shows.

#include <boost/mp11/algorithm.hpp>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <populace/payload.hpp>
#include <populace/time.hpp>
#include <string>
#include <variant>
#include <vector>

#include "messages/json/fields.hpp"

namespace populace {

class Sampler {
 public:
  /// `choice` picks the alternative of every variant.
  explicit Sampler(std::size_t choice) : choice_(choice) {}

  static void fill(std::monostate& /*nothing*/) {}
  static void fill(bool& value) { value = !value; }
  void fill(double& value) { value = static_cast<double>(next()) / -3; }
  void fill(std::string& value) { value = "é \"" + std::to_string(next()) + "\"\n"; }
  void fill(Time& value) { value = Time{Duration{1'700'000'000'000 + next()}}; }

  void fill(Payload& value) { value = nlohmann::json{{"Skin_Tone", {next(), nullptr, "é", 0.1}}}; }

  /// Near the top of the range, where a detour through a double would lose digits.
  template <std::integral T>
  void fill(T& value) {
    value = static_cast<T>(std::numeric_limits<T>::max() - static_cast<T>(next()));
  }

  template <IdEnum T>
  void fill(T& value) {
    std::underlying_type_t<T> inner{};
    fill(inner);
    value = T{inner};
  }

  template <NamedEnum T>
  void fill(T& value) {
    const T before = value;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>(
        [&](auto enumerator) { value = enumerator.value == before ? value : enumerator.value; });
  }

  template <class T>
  void fill(std::optional<T>& value) {
    value = T{};
    fill(*value);
  }

  template <class T>
  void fill(std::vector<T>& values) {
    values = std::vector<T>(2);
    for (auto& value : values) {
      fill(value);
    }
  }

  void fill(std::set<std::string>& values) { values = {"flag " + std::to_string(next())}; }

  template <class Key, class T>
  void fill(std::map<Key, T>& values) {
    values.clear();
    for (int entry = 0; entry < 2; ++entry) {
      Key key{};
      fill(key);
      fill(values[key]);
    }
  }

  template <class... Ts>
  void fill(std::variant<Ts...>& value) {
    boost::mp11::mp_with_index<sizeof...(Ts)>(
        choice_ % sizeof...(Ts), [&](auto index) { fill(value.template emplace<index>()); });
  }

  template <DescribedStruct T>
  void fill(T& value) {
    boost::mp11::mp_for_each<FieldsOf<T>>([&](auto field) { fill(value.*field.pointer); });
  }

 private:
  std::int64_t next() { return ++count_; }

  std::size_t choice_;
  std::int64_t count_ = 0;
};

/// Every variant in it holds alternative `choice`, counting round.
template <class T>
T sample(std::size_t choice = 0) {
  T value{};
  Sampler{choice}.fill(value);
  return value;
}

/// Each alternative of a variant, with each choice for the two-way variants inside it.
template <class Variant>
std::vector<Variant> samples_of_each() {
  std::vector<Variant> values;
  boost::mp11::mp_for_each<boost::mp11::mp_iota<boost::mp11::mp_size<Variant>>>([&](auto index) {
    for (std::size_t choice = 0; choice < 2; ++choice) {
      values.emplace_back(std::in_place_index<index>,
                          sample<std::variant_alternative_t<index, Variant>>(choice));
    }
  });
  return values;
}

}  // namespace populace
