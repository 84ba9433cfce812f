#include "src/advice/warning_list.hpp"

#include <utility>

namespace populace {

void WarningList::add(WarningCode code, const FieldPath& path, std::string cause) {
  if (full()) {
    return;
  }
  auto place = sources_->locate(path.text());
  if (place.heirs > 0) {
    const Repeats first{.index = warnings_.size(),
                        .awaited = code == WarningCode::ignored_field ? place.heirs : 1};
    const auto [entry, fresh] = in_presets_.try_emplace({place.file, place.path, cause}, first);
    entry->second.awaited -= entry->second.awaited > 0 ? 1 : 0;
    if (!fresh) {
      return;
    }
  }
  add({.code = code,
       .path = std::move(place.path),
       .cause = std::move(cause) + place.heir_note,
       .file = place.file});
}

void WarningList::add(Warning warning) {
  if (warnings_.size() < max_problems) {
    warnings_.push_back(std::move(warning));
  } else if (!full()) {
    warnings_.push_back({.code = WarningCode::too_many_warnings,
                         .cause = "has more warnings than these " + std::to_string(max_problems)});
  }
}

std::vector<Warning> WarningList::take() {
  std::vector<bool> withdrawn(warnings_.size());
  for (const auto& [key, repeats] : in_presets_) {
    withdrawn[repeats.index] = repeats.awaited > 0 && repeats.index < max_problems;
  }
  std::vector<Warning> standing;
  for (std::size_t index = 0; index < warnings_.size(); ++index) {
    if (!withdrawn[index]) {
      standing.push_back(std::move(warnings_[index]));
    }
  }
  return standing;
}

}  // namespace populace
