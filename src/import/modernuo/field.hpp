#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "src/import/modernuo/json_source.hpp"
#include "src/import/report.hpp"

namespace populace::modernuo {

/// A value in a file, or the absence of one. Reading it as what it is not reports that, once, and
/// answers a stand-in. Names match whatever their letter case and underscores.
class Field {
 public:
  /// An item of the file's list.
  Field(JsonSource& source, const Json& item) : source_{&source}, value_{&item}, anchor_{&item} {}

  /// False if it is absent or null.
  explicit operator bool() const { return value_ != nullptr; }

  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_number() const;

  /// A member of an object.
  Field operator[](std::string_view name) const;

  [[nodiscard]] std::vector<Field> list() const;
  [[nodiscard]] std::int64_t whole(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] std::string text() const;  ///< without outer spaces

  /// Reports that it is required, or that it must be `expected`.
  void refuse(std::string_view expected) const;

  /// Counts the members of an object that are not `known`.
  void count_others(std::initializer_list<std::string_view> known, ImportReport& notes) const;

  /// "FILE:LINE".
  [[nodiscard]] std::string where() const { return source_->where(*anchor_); }

 private:
  [[nodiscard]] Field inner(const Json* value, std::string path) const;

  JsonSource* source_;
  const Json* value_;
  const Json* anchor_;  ///< gives the line: the value, or else the object that lacks it
  std::string path_;
};

}  // namespace populace::modernuo
