#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "src/rules/bookkeeping/handle_set.hpp"

namespace populace {

/// A hash map whose entries lie side by side, each under a number that it keeps until it is erased.
///
/// Up to half of a hash table's buckets are empty, and here a bucket is only a number. So a large
/// map takes about half the memory of a flat one.
template <class Key, class Value>
class DenseMap {
 public:
  using Number = std::uint32_t;

  /// The key's number, and whether it is new. A new one has `Value{}`.
  std::pair<Number, bool> try_emplace(Key key) {
    if (free_.empty()) {
      entries_->emplace_back();
      free_.push_back(static_cast<Number>(entries_->size() - 1));
    }
    (*entries_)[free_.back()].key = std::move(key);
    const auto [position, is_new] = numbers_.insert(free_.back());
    if (is_new) {
      free_.pop_back();
    }
    return {*position, is_new};
  }

  [[nodiscard]] std::optional<Number> find(const Key& key) const {
    const auto found = numbers_.find(key);
    return found == numbers_.end() ? std::nullopt : std::optional{*found};
  }

  [[nodiscard]] const Key& key_at(Number entry) const { return (*entries_)[entry].key; }
  [[nodiscard]] Value& at(Number entry) { return (*entries_)[entry].value; }
  [[nodiscard]] const Value& at(Number entry) const { return (*entries_)[entry].value; }
  [[nodiscard]] std::size_t size() const { return numbers_.size(); }

  /// Calls `visit` with each key and its value, in no order.
  void for_each(const auto& visit) const {
    for (const auto entry : numbers_) {
      visit(key_at(entry), at(entry));
    }
  }

  void erase(Number entry) { erase_at(numbers_.find(entry)); }

  /// Erases the key's entry, if it has one and `goes` holds for its value.
  void erase_if(const Key& key, const auto& goes) {
    if (const auto found = numbers_.find(key); found != numbers_.end() && goes(at(*found))) {
      erase_at(found);
    }
  }

  /// Erases every entry for whose value `goes` holds.
  void erase_if(const auto& goes) {
    for (auto next = numbers_.begin(); next != numbers_.end();) {
      if (const auto position = next++; goes(at(*position))) {
        erase_at(position);
      }
    }
  }

 private:
  struct Entry {
    Key key{};
    Value value{};
  };
  struct KeyOf {
    const std::vector<Entry>* entries = nullptr;

    const Key& operator()(Number entry) const { return (*entries)[entry].key; }
  };
  using Numbers = HandleSet<Key, Number, KeyOf>;

  void erase_at(typename Numbers::const_iterator position) {
    const auto entry = *position;
    numbers_.erase(position);
    (*entries_)[entry] = {};
    free_.push_back(entry);
  }

  /// On the heap, so that `numbers_` still finds them when the map has moved.
  std::unique_ptr<std::vector<Entry>> entries_ = std::make_unique<std::vector<Entry>>();
  std::vector<Number> free_;
  Numbers numbers_{KeyOf{entries_.get()}};
};

}  // namespace populace
