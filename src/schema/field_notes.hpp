#pragma once

// What the schema says about each field, beyond its name, type and default.

#include <optional>
#include <string_view>
#include <vector>

namespace populace {

/// The numbers that validation accepts in a field, or in the items of its list.
struct NumberBounds {
  std::optional<double> least{};
  std::optional<double> above{};
  std::optional<double> most{};
};

/// What validation asks of a field that reading does not.
enum class Need : bool { nothing, given };

struct FieldNote {
  std::string_view field{};
  std::string_view meaning{};
  NumberBounds bounds{};
  Need need = Need::nothing;
};

using FieldNotes = std::vector<FieldNote>;

/// Defined for each struct that a world file can hold.
template <class T>
FieldNotes field_notes();

}  // namespace populace
