#pragma once

// Tables of the cases in which a field does nothing.

#include <array>
#include <cstddef>
#include <fmt/core.h>
#include <populace/options.hpp>
#include <string>
#include <string_view>

#include "src/advice/delays.hpp"
#include "src/advice/warning_list.hpp"
#include "src/rules/calendar.hpp"

namespace populace {

/// What a row may know beside its own definition.
struct FieldContext {
  Calendar calendar;
  Delays delays;
  bool world_has_towns = false;  ///< on the top-level terrain
  bool has_buildings = false;    ///< on any terrain
};

/// One case in which a field of a `T` does nothing.
template <class T>
struct Ignored {
  std::string_view field;  ///< its path within the `T`
  std::string_view cause;
  bool (*applies)(const T&, const FieldContext&);
};

template <class T, std::size_t Rows>
void review_fields(const std::array<Ignored<T>, Rows>& table, const T& value,
                   const FieldContext& context, const FieldPath& path, WarningList& warnings) {
  for (const auto& [field, cause, applies] : table) {
    if (applies(value, context)) {
      const auto parent = path.text();
      warnings.add(WarningCode::ignored_field,
                   FieldPath{fmt::format("{}{}{}", parent, parent.empty() ? "" : ".", field)},
                   std::string{cause});
    }
  }
}

}  // namespace populace
