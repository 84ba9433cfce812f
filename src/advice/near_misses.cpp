#include "src/advice/near_misses.hpp"

#include <cstdlib>
#include <memory>
#include <utf8proc.h>

namespace populace {
namespace {

/// Unicode's NFKC with case folding. Text that is not UTF-8 stays as it is.
std::string unicode_folded(std::string_view name) {
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                          UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                                 std::ssize(name), &bytes, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{bytes, std::free};
  return size < 0 ? std::string{name} : std::string{bytes, bytes + size};
}

std::string look_of(std::string_view name) {
  constexpr std::string_view marks = " \t\r\n_-.,";
  const auto folded = unicode_folded(name);
  std::string look;
  for (std::size_t at = 0; at < folded.size(); ++at) {
    // A mark before a digit means something: cell_1_11 is not cell_11_1, nor is x-1 x1.
    const bool before_digit = folded[at + 1] >= '0' && folded[at + 1] <= '9';
    if (before_digit || marks.find(folded[at]) == std::string_view::npos) {
      look += folded[at];
    }
  }
  return look;
}

}  // namespace

void NearMisses::declare(std::string_view name) {
  if (declared_.insert(name).second) {
    first_by_look_.try_emplace(look_of(name), name);
  }
}

std::optional<std::string_view> NearMisses::use(std::string_view name) {
  if (declared_.contains(name)) {
    return std::nullopt;
  }
  const auto first = first_by_look_.try_emplace(look_of(name), name).first->second;
  return first == name ? std::nullopt : std::optional{first};
}

}  // namespace populace
