#pragma once

// What the schemas say about each field, beyond its name, type and default.

#include <cstdint>
#include <span>
#include <string_view>
#include <typeindex>

#include "src/rules/validation/bounds.hpp"

namespace populace {

/// What validation asks of a field that reading does not.
enum class Need : bool { nothing, given };

/// Which limits on size hold for a field. Other texts have the limit of a name.
enum class Size : std::uint8_t {
  usual,
  list,  ///< it has at most `limits::list` entries
  path,
  by,  ///< it has at most `limits::by_bytes`
};

struct FieldNote {
  std::string_view field{};
  std::string_view meaning{};
  NumberBounds bounds{};  ///< of the field, or of the entries of its list or object
  Need need = Need::nothing;
  Size size = Size::usual;
};

/// Every field that a world file can hold has a note, under its own struct or one derived from it.
std::span<const FieldNote> field_notes(std::type_index type);

}  // namespace populace
