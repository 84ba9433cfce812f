#pragma once

// What the schema says about each field, beyond its name, type and default.

#include <string_view>
#include <vector>

#include "src/rules/validation/bounds.hpp"

namespace populace {

/// What validation asks of a field that reading does not.
enum class Need : bool { nothing, given };

struct FieldNote {
  std::string_view field{};
  std::string_view meaning{};
  NumberBounds bounds{};  ///< of the field, or of the items of its list
  Need need = Need::nothing;
};

using FieldNotes = std::vector<FieldNote>;

/// Defined for each struct that a world file can hold.
template <class T>
FieldNotes field_notes();

}  // namespace populace
