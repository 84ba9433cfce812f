#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/import/json_source.hpp"
#include "src/import/report.hpp"

namespace populace {

/// A value in a file, or the absence of one. Reading it as what it is not reports that, once, and
/// answers a stand-in. Names match whatever their letter case and underscores.
class JsonField {
 public:
  /// The file's object, or an item of its list.
  JsonField(JsonSource& source, const Json& item)
      : source_{&source}, value_{&item}, anchor_{&item} {}

  /// False if it is absent or null.
  explicit operator bool() const { return value_ != nullptr; }

  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_number() const;

  /// A member of an object.
  JsonField operator[](std::string_view name) const;

  [[nodiscard]] std::vector<JsonField> list() const;
  [[nodiscard]] std::vector<std::pair<std::string, JsonField>> members() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] std::int64_t whole(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] std::string text() const;  ///< without outer spaces

  /// Reports that it is required, or that it must be `expected`.
  void refuse(std::string_view expected) const;

  void fail(std::string_view cause) const { source_->fail(*anchor_, path_, cause); }

  /// Reports the members of an object that are not `known`.
  void refuse_others(std::initializer_list<std::string_view> known) const;

  /// Counts the members of an object that are not `known`.
  void count_others(std::initializer_list<std::string_view> known, ImportReport& notes) const;

  /// "FILE:LINE".
  [[nodiscard]] std::string where() const { return source_->where(*anchor_); }

 private:
  [[nodiscard]] JsonField inner(const Json* value, std::string path) const;

  JsonSource* source_;
  const Json* value_;
  const Json* anchor_;  ///< gives the line: the value, or else the object that lacks it
  std::string path_;
};

}  // namespace populace
