#pragma once

#include <string>

namespace populace {

/// A number as a spreadsheet shows it, with a plain minus and without the thousands separators that
/// can be nothing else: spaces, apostrophes, and a comma or point that the other mark follows.
std::string plain_number(std::string text);

}  // namespace populace
