#pragma once

#include <boost/mp11/algorithm.hpp>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "messages/json/fields.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace {

/// Holds every string in a value to `limits::name_bytes`. It follows the field lists, so a new
/// field is covered at once, and one of a type that it does not know does not compile.
struct NameLengths {
  Checker& check;

  void operator()(const std::string& name, const FieldPath& path) { check.name_length(name, path); }

  template <class T>
    requires std::is_scalar_v<T> || std::is_same_v<T, Payload>
  void operator()(const T& /*value*/, const FieldPath& /*path*/) {}

  /// Its other strings are the paths of files.
  void operator()(const TerrainDefinition& terrain, const FieldPath& path) {
    (*this)(terrain.towns, path / "towns");
  }

  template <class T>
  void operator()(const std::map<std::string, T>& named, const FieldPath& path) {
    for (const auto& [name, value] : named) {
      check.name_length(name, path);
    }
  }

  template <class T>
  void operator()(const std::optional<T>& value, const FieldPath& path) {
    if (value) {
      (*this)(*value, path);
    }
  }

  template <class... Alternatives>
  void operator()(const std::variant<Alternatives...>& value, const FieldPath& path) {
    std::visit([&](const auto& held) { (*this)(held, path); }, value);
  }

  template <class T>
  void operator()(const std::vector<T>& items, const FieldPath& path) {
    for (std::size_t i = 0; i < items.size() && !check.full(); ++i) {
      (*this)(items[i], path[i]);
    }
  }

  template <DescribedStruct T>
  void operator()([[maybe_unused]] const T& value, [[maybe_unused]] const FieldPath& path) {
    [&]<template <class...> class List, class... Fields>(List<Fields...> /*fields*/) {
      ((*this)(value.*Fields::pointer, path / Fields::name), ...);
    }(FieldsOf<T>{});
  }
};

}  // namespace populace
