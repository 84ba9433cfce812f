#pragma once

#include <cstddef>
#include <cstdint>
#include <populace/payload.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

namespace populace {

/// Appends MessagePack values to a string.
class Packer {
 public:
  explicit Packer(std::string& bytes) : bytes_{&bytes} {}

  void nil();
  void boolean(bool value);
  void natural(std::uint64_t value);
  void integer(std::int64_t value);
  void real(double value);
  void text(std::string_view value);
  void payload(const Payload& value);
  /// The next `size` values make an array.
  void array(std::size_t size);

 private:
  std::string* bytes_;
};

class UnpackError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Reads back what a `Packer` wrote. Anything else throws `UnpackError`.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes);

  /// Reads a nil if that comes next.
  bool nil();
  bool boolean();
  std::uint64_t natural();
  std::int64_t integer();
  double real();
  std::string_view text();
  Payload payload();
  std::size_t array();
  void expect_end() const;

 private:
  [[nodiscard]] int next_type() const;
  void expect(int type) const;
  std::string_view payload_bytes();

  const char* next_;
  const char* end_;
};

}  // namespace populace
