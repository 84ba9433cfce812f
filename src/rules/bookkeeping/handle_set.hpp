#pragma once

#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cstddef>

namespace populace {

/// Hashes and compares handles by the keys that `KeyOf` finds for them.
template <class Key, class Handle, class KeyOf>
struct ByKey {
  using is_transparent = void;

  KeyOf key_of{};

  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is used within the expression
  static const Key& key(const Key& given) { return given; }
  decltype(auto) key(Handle handle) const { return key_of(handle); }
  std::size_t operator()(const auto& one) const { return boost::hash<Key>{}(key(one)); }
  bool operator()(const auto& one, const auto& other) const { return key(one) == key(other); }
};

/// An index over records that are stored elsewhere. It finds a record's handle by the record's key,
/// and holds no copy of that. A key must not change while its handle is in the set.
template <class Key, class Handle, class KeyOf>
class HandleSet : public boost::unordered_flat_set<Handle, ByKey<Key, Handle, KeyOf>,
                                                   ByKey<Key, Handle, KeyOf>> {
 public:
  HandleSet() = default;
  explicit HandleSet(KeyOf key_of) : HandleSet::unordered_flat_set(0, {key_of}, {key_of}) {}
};

}  // namespace populace
