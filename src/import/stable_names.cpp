#include "src/import/stable_names.hpp"

#include <fmt/core.h>

#include "messages/reserved_names.hpp"
#include "src/placement/random.hpp"

namespace populace {

std::string StableNames::take(std::string_view label, std::string_view details) {
  // A leading slash keeps the name apart from those of garrisons.
  const auto name = fmt::format("{}{}/{:06x}", label.starts_with(job_name_prefix) ? "/" : "", label,
                                Seed{0}.with(details).value() >> 40U);
  const int use = ++uses_[name];
  return use == 1 ? name : fmt::format("{}-{}", name, use);
}

}  // namespace populace
