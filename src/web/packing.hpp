#pragma once

#include <string>
#include <string_view>

namespace populace {

/// The bytes in zlib's format and then in base64, which is small and cannot end a script element.
std::string pack_for_page(std::string_view bytes);

}  // namespace populace
