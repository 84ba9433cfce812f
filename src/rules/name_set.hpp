#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

/// A sorted set of names, as a persistent AVL tree. A copy takes constant time, and a change
/// logarithmic time. No change reaches a copy, so actors may share one.
class NameSet {
 public:
  NameSet() = default;
  NameSet(std::initializer_list<std::string> names) : NameSet{std::vector(names)} {}
  explicit NameSet(const std::vector<std::string>& names);

  [[nodiscard]] bool empty() const { return !root_; }
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] bool contains(std::string_view name) const;
  /// In order. It is also the packed form.
  [[nodiscard]] std::vector<std::string> to_vector() const;

  /// Adds or removes a name. False if that changes nothing.
  bool put(const std::string& name, bool member = true);

  /// Takes constant time for a copy, and for sets of different sizes.
  bool operator==(const NameSet& other) const {
    return root_ == other.root_ || (size() == other.size() && to_vector() == other.to_vector());
  }

 private:
  struct Node;

  std::shared_ptr<const Node> root_;
};

}  // namespace populace
