#include "src/import/stable_names.hpp"

#include <fmt/core.h>

#include "messages/reserved_names.hpp"
#include "src/placement/random.hpp"

namespace populace {

std::string StableNames::take(std::string_view label, std::string_view details) {
  const auto name =
      fmt::format("{}{}/{:06x}", escape_before(label), label, Seed{0}.with(details).value() >> 40U);
  const int use = ++uses_[name];
  return use == 1 ? name : fmt::format("{}-{}", name, use);
}

}  // namespace populace
