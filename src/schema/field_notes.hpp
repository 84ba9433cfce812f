#pragma once

// What the schema says about each field, beyond its name, type and default.

#include <cstdint>
#include <string_view>
#include <vector>

#include "src/rules/validation/bounds.hpp"

namespace populace {

/// What validation asks of a field that reading does not.
enum class Need : bool { nothing, given };

/// Which limits on size hold for a field. Every text but a path has the limit of a name.
enum class Size : std::uint8_t {
  usual,
  list,  ///< it has at most `limits::list` entries
  path,
};

struct FieldNote {
  std::string_view field{};
  std::string_view meaning{};
  NumberBounds bounds{};  ///< of the field, or of the entries of its list or object
  Need need = Need::nothing;
  Size size = Size::usual;
};

using FieldNotes = std::vector<FieldNote>;

/// Defined for each struct that a world file can hold.
template <class T>
FieldNotes field_notes();

}  // namespace populace
