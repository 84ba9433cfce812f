#pragma once

#include <string_view>

namespace populace {

/// The HTML with all its scripts and styles. It shows the report that is appended to it, or else
/// the service that it came from.
std::string_view web_page();

}  // namespace populace
