#pragma once

#include <cstddef>
#include <map>

namespace populace {

/// A map of things that can end without an event. A sweep marks all as unconfirmed, confirms those
/// that the service still lists, and drops the rest. What is written meanwhile stays.
template <class Key, class Value, template <class...> class Map = std::map>
class SweptMap {
 public:
  Value& note(const Key& key) {
    auto& entry = entries_[key];
    entry.unconfirmed = false;
    return entry.value;
  }

  [[nodiscard]] const Value* find(const Key& key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? nullptr : &found->second.value;
  }

  void erase(const Key& key) { entries_.erase(key); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  void for_each_key(const auto& visit) const {
    for (const auto& entry : entries_) {
      visit(entry.first);
    }
  }

  void mark_all_unconfirmed() {
    for (auto& entry : entries_) {
      entry.second.unconfirmed = true;
    }
  }

  void confirm(const Key& key) {
    if (const auto found = entries_.find(key); found != entries_.end()) {
      found->second.unconfirmed = false;
    }
  }

  void drop_unconfirmed() {
    erase_if(entries_, [](const auto& entry) { return entry.second.unconfirmed; });
  }

 private:
  struct Entry {
    Value value{};
    bool unconfirmed = false;
  };

  Map<Key, Entry> entries_;
};

}  // namespace populace
