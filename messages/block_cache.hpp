#pragma once

#include <array>
#include <cstddef>
#include <new>

namespace populace {

/// Each thread's last few blocks of memory that held a `T`, for what lives as long as one message.
/// They come from `operator new`, and go back to it when the thread ends.
template <class T>
class BlockCache {
 public:
  /// Null if there is none.
  static void* take() { return blocks.count > 0 ? blocks.spare[--blocks.count] : open(); }
  static bool has_room() { return blocks.count < blocks.room; }
  static void keep(void* block) { blocks.spare[blocks.count++] = block; }

  static void* allocate() {
    auto* block = take();
    return block != nullptr ? block : ::operator new(sizeof(T));
  }
  static void deallocate(void* block) { has_room() ? keep(block) : ::operator delete(block); }

 private:
  /// It has no destructor, so it still works while a thread ends.
  struct Blocks {
    std::size_t count = 0;
    std::size_t room = 0;
    std::array<void*, 32> spare{};
  };

  struct Lifetime {
    Lifetime() { blocks.room = blocks.spare.size(); }
    Lifetime(const Lifetime&) = delete;
    Lifetime& operator=(const Lifetime&) = delete;
    ~Lifetime() {
      for (blocks.room = 0; blocks.count > 0;) {
        ::operator delete(take());
      }
    }
  };

  /// A thread keeps blocks only once it has asked for one.
  static void* open() {
#ifndef __SANITIZE_ADDRESS__  // a block that is used again would hide a use after free
    thread_local const Lifetime lifetime;
#endif
    return nullptr;
  }

  static inline thread_local constinit Blocks blocks{};
};

}  // namespace populace
