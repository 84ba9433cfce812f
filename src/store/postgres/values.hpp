#pragma once

// Parameters and results in PostgreSQL's binary form. Every number is a `bigint`.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct pg_result;

namespace populace::postgres {

std::string bigint(std::uint64_t value);

template <class Id>
  requires std::is_enum_v<Id>
std::string bigint(Id id) {
  return bigint(static_cast<std::uint64_t>(id));
}

/// One column of a statement that works on many rows.
class Array {
 public:
  static Array of_bigint();
  static Array of_bytea();

  void add(std::string_view element);
  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] std::string_view bytes() const { return bytes_; }

 private:
  explicit Array(std::uint32_t element_type);

  std::string bytes_;
  std::uint32_t size_ = 0;
};

class Rows {
 public:
  explicit Rows(std::shared_ptr<pg_result> result) : result_{std::move(result)} {}

  [[nodiscard]] int size() const;
  [[nodiscard]] std::string_view bytes(int row, int column) const;
  [[nodiscard]] bool boolean(int row, int column) const { return bytes(row, column) == "\1"; }
  /// 0 for NULL.
  [[nodiscard]] std::uint64_t number(int row, int column) const;

 private:
  std::shared_ptr<pg_result> result_;
};

}  // namespace populace::postgres
