#pragma once

#include <memory>
#include <utility>

namespace populace {

/// A value that is allocated when first edited. Until then it reads as `T{}` and costs a pointer.
template <class T>
class LazyValue {
 public:
  const T& operator*() const { return value_ ? *value_ : nothing(); }
  const T* operator->() const { return &**this; }

  /// Whether it is allocated.
  explicit operator bool() const { return value_ != nullptr; }

  T& edit() { return value_ ? *value_ : allocate(); }

  void set(T value) { value_ = value == T{} ? nullptr : std::make_unique<T>(std::move(value)); }

  T take() { return value_ ? std::move(*std::exchange(value_, nullptr)) : T{}; }

 private:
  /// Apart, so that `edit` is small.
  [[gnu::noinline]] T& allocate() { return *(value_ = std::make_unique<T>()); }

  static const T& nothing() {
    static const T empty{};
    return empty;
  }

  std::unique_ptr<T> value_;
};

}  // namespace populace
