#include "src/advice/typos.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <functional>
#include <vector>

namespace populace {
namespace {

/// Below this, one character makes another word.
constexpr std::size_t shortest_name = 4;
constexpr std::size_t longest_name = 64;

/// Bounds a lookup among thousands of names that differ in one place.
constexpr int most_candidates = 64;

std::u32string code_points(std::string_view name) {
  return boost::locale::conv::utf_to_utf<char32_t>(name.begin(), name.end());
}

std::vector<std::size_t> deletion_hashes(const std::u32string& name) {
  std::vector<std::size_t> hashes;
  if (name.size() <= longest_name) {
    // Deleting at the end leaves the name whole.
    for (std::size_t at = 0; at <= name.size(); ++at) {
      hashes.push_back(std::hash<std::u32string>{}(std::u32string{name}.erase(at, 1)));
    }
  }
  return hashes;
}

bool is_one_typo(std::u32string_view a, std::u32string_view b) {
  const auto common_start = std::ranges::mismatch(a, b).in1 - a.begin();
  a.remove_prefix(common_start);
  b.remove_prefix(common_start);
  while (!a.empty() && !b.empty() && a.back() == b.back()) {
    a.remove_suffix(1);
    b.remove_suffix(1);
  }
  return (a.size() <= 1 && b.size() <= 1) ||
         (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

bool is_capital(char32_t character) { return character >= 'A' && character <= 'Z'; }
bool is_small_letter(char32_t character) { return character >= 'a' && character <= 'z'; }

/// False for an ideograph, which is a word by itself.
bool is_alphabetic(char32_t character) {
  constexpr char32_t first_ideograph = 0x2E80;
  return is_capital(character) || is_small_letter(character) ||
         (character >= 0x80 && character < first_ideograph);
}

/// The name without what numbers a series: digits, words of one or two letters, Roman numerals.
std::u32string series_stem(const std::u32string& name) {
  std::u32string stem;
  std::u32string word;
  const auto end_word = [&] {
    if (word.size() > 2 && word.find_first_not_of(U"ivxIVX") != std::u32string::npos) {
      stem += word;
    }
    word.clear();
  };
  for (const auto character : name) {
    if (!is_alphabetic(character) ||
        (is_capital(character) && !word.empty() && is_small_letter(word.back()))) {
      end_word();
    }
    if (is_alphabetic(character)) {
      word += character;
    }
  }
  end_word();
  return stem;
}

bool is_typo_of(const std::u32string& typed, const std::u32string& meant) {
  return meant.size() >= shortest_name && is_one_typo(typed, meant) &&
         series_stem(typed) != series_stem(meant);
}

}  // namespace

std::optional<std::string_view> TypoFinder::find_meant(std::string_view name) {
  if (known_.contains(name)) {
    return std::nullopt;
  }
  if (by_deletion_.empty()) {
    for (const auto known : known_) {
      for (const auto hash : deletion_hashes(code_points(known))) {
        by_deletion_.emplace(hash, known);
      }
    }
  }
  const auto typed = code_points(name);
  for (const auto hash : deletion_hashes(typed)) {
    auto [candidate, end] = by_deletion_.equal_range(hash);
    for (int tried = 0; candidate != end && tried < most_candidates; ++candidate, ++tried) {
      if (is_typo_of(typed, code_points(candidate->second))) {
        return candidate->second;
      }
    }
  }
  return std::nullopt;
}

}  // namespace populace
