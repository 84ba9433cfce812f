#include "src/rules/name_set.hpp"

#include <algorithm>
#include <utility>

namespace populace {

struct NameSet::Node {
  using Tree = std::shared_ptr<const Node>;

  static std::size_t size_of(const Tree& tree) { return tree ? tree->size : 0; }
  static int height_of(const Tree& tree) { return tree ? tree->height : 0; }

  static Tree make(Tree left, const std::string& name, Tree right) {
    Node node{.name = name,
              .size = size_of(left) + 1 + size_of(right),
              .height = 1 + std::max(height_of(left), height_of(right))};
    node.left = std::move(left);
    node.right = std::move(right);
    return std::make_shared<const Node>(std::move(node));
  }

  /// As `make`, for sides whose heights may differ by two.
  static Tree balance(Tree left, const std::string& name, Tree right) {
    if (height_of(left) > height_of(right) + 1) {
      const auto& inner = left->right;
      return height_of(left->left) >= height_of(inner)
                 ? make(left->left, left->name, make(inner, name, right))
                 : make(make(left->left, left->name, inner->left), inner->name,
                        make(inner->right, name, right));
    }
    if (height_of(right) > height_of(left) + 1) {
      const auto& inner = right->left;
      return height_of(right->right) >= height_of(inner)
                 ? make(make(left, name, inner), right->name, right->right)
                 : make(make(left, name, inner->left), inner->name,
                        make(inner->right, right->name, right->right));
    }
    return make(std::move(left), name, std::move(right));
  }

  /// Adds the name if the tree lacks it, and else removes it.
  static Tree toggle(const Tree& tree, const std::string& name) {
    if (!tree) {
      return make({}, name, {});
    }
    if (name < tree->name) {
      return balance(toggle(tree->left, name), tree->name, tree->right);
    }
    if (name > tree->name) {
      return balance(tree->left, tree->name, toggle(tree->right, name));
    }
    if (!tree->right) {
      return tree->left;
    }
    const auto* next = tree->right.get();
    while (next->left) {
      next = next->left.get();
    }
    return balance(tree->left, next->name, toggle(tree->right, next->name));
  }

  static void append(const Tree& tree, std::vector<std::string>& names) {
    if (tree) {
      append(tree->left, names);
      names.push_back(tree->name);
      append(tree->right, names);
    }
  }

  std::string name{};
  std::size_t size = 1;
  int height = 1;
  Tree left{};
  Tree right{};
};

NameSet::NameSet(const std::vector<std::string>& names) {
  for (const auto& name : names) {
    put(name);
  }
}

std::size_t NameSet::size() const { return Node::size_of(root_); }

bool NameSet::contains(std::string_view name) const {
  const auto* node = root_.get();
  while (node != nullptr && node->name != name) {
    node = (name < node->name ? node->left : node->right).get();
  }
  return node != nullptr;
}

std::vector<std::string> NameSet::to_vector() const {
  std::vector<std::string> names;
  names.reserve(size());
  Node::append(root_, names);
  return names;
}

bool NameSet::put(const std::string& name, bool member) {
  if (contains(name) == member) {
    return false;
  }
  root_ = Node::toggle(root_, name);
  return true;
}

}  // namespace populace
