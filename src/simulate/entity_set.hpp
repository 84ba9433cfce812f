#pragma once

#include <bit>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <populace/ids.hpp>

namespace populace {

/// A set of entities whose ids lie close together: a bitmap, without the words that are 0.
class EntitySet {
 public:
  void insert(EntityId entity) { words_[word_of(entity)] |= bit_of(entity); }

  /// False if it was not there.
  bool erase(EntityId entity) {
    const auto word = words_.find(word_of(entity));
    if (word == words_.end() || (word->second & bit_of(entity)) == 0) {
      return false;
    }
    word->second &= ~bit_of(entity);
    if (word->second == 0) {
      words_.erase(word);
    }
    return true;
  }

  void clear() { words_.clear(); }

  [[nodiscard]] bool contains(EntityId entity) const {
    const auto word = words_.find(word_of(entity));
    return word != words_.end() && (word->second & bit_of(entity)) != 0;
  }

  /// In no order.
  void for_each(const auto& visit) const {
    for (const auto& [word, bits] : words_) {
      for (auto left = bits; left != 0; left &= left - 1) {
        visit(EntityId{word * word_size + static_cast<std::uint64_t>(std::countr_zero(left))});
      }
    }
  }

 private:
  static constexpr std::uint64_t word_size = 64;

  static std::uint64_t word_of(EntityId entity) { return number(entity) / word_size; }
  static std::uint64_t bit_of(EntityId entity) {
    return std::uint64_t{1} << (number(entity) % word_size);
  }

  boost::unordered_flat_map<std::uint64_t, std::uint64_t> words_;
};

}  // namespace populace
