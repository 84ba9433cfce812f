#pragma once

#include <array>
#include <cstddef>
#include <new>

namespace populace {

/// Keeps each thread's last few freed blocks of one size, for objects that live for one message.
/// They come from `operator new`, so a block may also be freed, or allocated, the usual way.
template <std::size_t Bytes>
class BlockCache {
 public:
  static void* allocate() {
    auto& own = blocks;
    return own.count > 0 ? own.spare[--own.count] : allocate_afresh();
  }

  static void deallocate(void* block) {
    if (auto& own = blocks; own.count < own.room) {
      own.spare[own.count++] = block;
    } else {
      ::operator delete(block);
    }
  }

 private:
  /// It has no destructor, so it still works while a thread ends.
  struct Blocks {
    std::size_t count = 0;
    std::size_t room = 0;
    std::array<void*, 32> spare{};
  };

  /// Gives a thread's cache its room, and empties it for good when the thread ends.
  struct Lifetime {
    Lifetime() { blocks.room = blocks.spare.size(); }
    Lifetime(const Lifetime&) = delete;
    Lifetime& operator=(const Lifetime&) = delete;
    ~Lifetime() {
      for (blocks.room = 0; blocks.count > 0;) {
        ::operator delete(allocate());
      }
    }
  };

  static void* allocate_afresh() {
#ifndef __SANITIZE_ADDRESS__  // a block that is used again would hide a use after free
    thread_local const Lifetime lifetime;
#endif
    return ::operator new(Bytes);
  }

  static inline thread_local constinit Blocks blocks{};
};

}  // namespace populace
