#include "src/import/merged_kinds.hpp"

#include <string_view>
#include <unordered_map>

namespace populace {

std::vector<WeightedKind> merge_kinds(const std::vector<WeightedKind>& kinds) {
  std::vector<WeightedKind> merged;
  std::unordered_map<std::string_view, std::size_t> places;
  for (const auto& kind : kinds) {
    if (const auto [place, fresh] = places.try_emplace(kind.kind, merged.size()); fresh) {
      merged.push_back(kind);
    } else {
      auto& first = merged[place->second];
      first.weight += kind.weight;
      first.max = first.max && kind.max ? std::optional{*first.max + *kind.max} : std::nullopt;
    }
  }
  return merged;
}

}  // namespace populace
