#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <populace/ids.hpp>
#include <populace/ticket.hpp>
#include <vector>

#include "src/rules/owners/lazy_value.hpp"

namespace populace {

/// Some of an owner's slots, as a bit each.
class SlotSet {
 public:
  void put(SlotIndex index, bool is_member) {
    const std::uint32_t word = number(index) / word_bits;
    const auto bit = std::uint64_t{1} << (number(index) % word_bits);
    if (is_member == ((word_at(word) & bit) != 0)) {
      return;
    }
    if (word > 0 && word > later_words_->size()) {
      later_words_.edit().resize(word);
    }
    (word == 0 ? word_zero_ : later_words_.edit()[word - 1]) ^= bit;
    first_word_ = size_ == 0 ? word : std::min(first_word_, word);
    size_ += is_member ? 1 : -1;
  }

  [[nodiscard]] std::int64_t size() const { return size_; }

  [[nodiscard]] std::optional<SlotIndex> first() const {
    if (size_ == 0) {
      return std::nullopt;
    }
    while (word_at(first_word_) == 0) {
      ++first_word_;
    }
    return SlotIndex{first_word_ * word_bits + std::countr_zero(word_at(first_word_))};
  }

 private:
  static constexpr std::uint32_t word_bits = 64;

  [[nodiscard]] std::uint64_t word_at(std::uint32_t word) const {
    if (word == 0) {
      return word_zero_;
    }
    return word <= later_words_->size() ? (*later_words_)[word - 1] : 0;
  }

  std::uint64_t word_zero_ = 0;
  LazyValue<std::vector<std::uint64_t>> later_words_;
  mutable std::uint32_t first_word_ = 0;  ///< none before it has a member
  std::int32_t size_ = 0;
};

}  // namespace populace
