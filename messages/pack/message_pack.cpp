#include "messages/pack/message_pack.hpp"

// Has the header define its tables here, so that no C library need be linked.
#define MP_SOURCE 1
#include <array>
#include <limits>
#include <msgpuck.h>
#include <populace/limits.hpp>

namespace populace {
namespace {

template <class Encode, class... Value>
void append_encoded(std::string& bytes, Encode encode, Value... value) {
  std::array<char, 1 + sizeof(std::uint64_t)> buffer{};
  const char* end = encode(buffer.data(), value...);
  bytes.append(buffer.data(), end - buffer.data());
}

/// Moves past one value. The JSON reader recurses, so it must never see one of unbounded depth.
void skip_payload(const char*& next, const char* end, std::size_t depth_left) {
  const auto type = next == end ? MP_NIL : mp_typeof(*next);
  if (type != MP_ARRAY && type != MP_MAP) {
    if (next == end || mp_check(&next, end) != 0) {
      throw UnpackError{"a payload is cut short"};
    }
    return;
  }
  if ((type == MP_MAP ? mp_check_map(next, end) : mp_check_array(next, end)) > 0) {
    throw UnpackError{"a payload is cut short"};
  }
  if (depth_left == 0) {
    throw UnpackError{"a payload is nested too deeply"};
  }
  auto left = type == MP_MAP ? std::uint64_t{2} * mp_decode_map(&next) : mp_decode_array(&next);
  for (; left > 0; --left) {
    skip_payload(next, end, depth_left - 1);
  }
}

}  // namespace

void Packer::nil() { append_encoded(*bytes_, mp_encode_nil); }
void Packer::boolean(bool value) { append_encoded(*bytes_, mp_encode_bool, value); }
void Packer::natural(std::uint64_t value) { append_encoded(*bytes_, mp_encode_uint, value); }
void Packer::real(double value) { append_encoded(*bytes_, mp_encode_double, value); }

void Packer::integer(std::int64_t value) {
  if (value < 0) {
    append_encoded(*bytes_, mp_encode_int, value);
  } else {
    natural(value);
  }
}

void Packer::text(std::string_view value) {
  append_encoded(*bytes_, mp_encode_strl, static_cast<std::uint32_t>(value.size()));
  bytes_->append(value);
}

void Packer::array(std::size_t size) {
  append_encoded(*bytes_, mp_encode_array, static_cast<std::uint32_t>(size));
}

Unpacker::Unpacker(std::string_view bytes) : next_{bytes.data()}, end_{next_ + bytes.size()} {}

bool Unpacker::nil() {
  const bool is_nil = next_type() == MP_NIL;
  if (is_nil) {
    mp_decode_nil(&next_);
  }
  return is_nil;
}

bool Unpacker::boolean() {
  expect(MP_BOOL);
  return mp_decode_bool(&next_);
}

std::uint64_t Unpacker::natural() {
  expect(MP_UINT);
  return mp_decode_uint(&next_);
}

std::int64_t Unpacker::integer() {
  if (next_type() == MP_UINT) {
    const auto value = natural();
    if (value > std::numeric_limits<std::int64_t>::max()) {
      throw UnpackError{"a number is out of range"};
    }
    return static_cast<std::int64_t>(value);
  }
  expect(MP_INT);
  return mp_decode_int(&next_);
}

double Unpacker::real() {
  expect(MP_DOUBLE);
  return mp_decode_double(&next_);
}

std::string_view Unpacker::text() {
  expect(MP_STR);
  std::uint32_t size = 0;
  const char* text = mp_decode_str(&next_, &size);
  return {text, size};
}

std::string_view Unpacker::payload_bytes() {
  const char* start = next_;
  // Well above the limit on input, so that it is validation that refuses a command, by name.
  skip_payload(next_, end_, 4 * limits::json_depth);
  return {start, next_};
}

std::size_t Unpacker::array() {
  if (next_type() != MP_ARRAY || mp_check_array(next_, end_) > 0) {
    throw UnpackError{"a list is missing"};
  }
  const auto size = mp_decode_array(&next_);
  if (size > end_ - next_) {
    throw UnpackError{"a list is cut short"};
  }
  return size;
}

void Unpacker::expect_end() const {
  if (next_ != end_) {
    throw UnpackError{"there are bytes after its end"};
  }
}

int Unpacker::next_type() const {
  if (next_ == end_) {
    throw UnpackError{"it is cut short"};
  }
  return mp_typeof(*next_);
}

void Unpacker::expect(int type) const {
  const char* probe = next_;
  if (next_type() != type || mp_check(&probe, end_) != 0) {
    throw UnpackError{"a value is of the wrong type or cut short"};
  }
}

}  // namespace populace
