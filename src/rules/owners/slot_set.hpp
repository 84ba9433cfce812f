#pragma once

#include <algorithm>
#include <bit>
#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <optional>
#include <populace/ids.hpp>
#include <populace/ticket.hpp>

namespace populace {

/// Some of an owner's slots, as a bit each.
class SlotSet {
 public:
  void put(SlotIndex index, bool is_member) {
    const std::uint32_t word = number(index) / word_bits;
    const auto bit = std::uint64_t{1} << (number(index) % word_bits);
    if (is_member && word >= words_.size()) {
      words_.resize(word + 1);
    }
    if (word < words_.size() && is_member != ((words_[word] & bit) != 0)) {
      words_[word] ^= bit;
      first_word_ = size_ == 0 ? word : std::min(first_word_, word);
      size_ += is_member ? 1 : -1;
    }
  }

  [[nodiscard]] std::int64_t size() const { return size_; }

  [[nodiscard]] std::optional<SlotIndex> first() const {
    if (size_ == 0) {
      return std::nullopt;
    }
    while (words_[first_word_] == 0) {
      ++first_word_;
    }
    return SlotIndex{first_word_ * word_bits + std::countr_zero(words_[first_word_])};
  }

 private:
  static constexpr std::uint32_t word_bits = 64;

  boost::container::small_vector<std::uint64_t, 1> words_;
  mutable std::uint32_t first_word_ = 0;  ///< none before it has a member
  std::int32_t size_ = 0;
};

}  // namespace populace
