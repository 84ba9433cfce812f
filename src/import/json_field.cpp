#include "src/import/json_field.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "messages/text.hpp"
#include "src/import/source_text.hpp"

namespace populace {

bool JsonField::is_object() const { return value_ != nullptr && value_->is_object(); }
bool JsonField::is_list() const { return value_ != nullptr && value_->is_array(); }
bool JsonField::is_number() const { return value_ != nullptr && value_->is_number(); }

JsonField JsonField::inner(const Json* value, std::string path) const {
  auto field = *this;
  field.value_ = value != nullptr && !value->is_null() ? value : nullptr;
  field.anchor_ = value != nullptr ? value : anchor_;
  field.path_ = std::move(path);
  return field;
}

JsonField JsonField::operator[](std::string_view name) const {
  const auto path = fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", name);
  const Json* found = nullptr;
  if (is_object()) {
    for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) {
      if (same_name(key, name) && std::exchange(found, &value) != nullptr) {
        source_->fail(value, path, "is given twice");
      }
    }
  }
  return inner(found, path);
}

std::vector<JsonField> JsonField::list() const {
  std::vector<JsonField> items;
  if (!is_list()) {
    refuse("a list");
    return items;
  }
  for (const auto& item : *value_) {
    items.push_back(inner(&item, fmt::format("{}[{}]", path_, items.size())));
  }
  return items;
}

std::vector<std::pair<std::string, JsonField>> JsonField::members() const {
  std::vector<std::pair<std::string, JsonField>> found;
  if (!is_object()) {
    refuse("an object");
    return found;
  }
  std::set<std::string_view> seen;
  for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) {
    found.emplace_back(key, inner(&value, (FieldPath{path_} / key).text()));
    if (!seen.insert(key).second) {
      found.back().second.fail("is given twice");
    }
  }
  return found;
}

bool JsonField::boolean() const {
  if (value_ != nullptr && value_->is_boolean()) {
    return value_->get<bool>();
  }
  refuse("true or false");
  return false;
}

double JsonField::number() const {
  if (is_number()) {
    return value_->get<double>();
  }
  refuse("a number");
  return 0;
}

std::int64_t JsonField::whole(std::int64_t least, std::int64_t most) const {
  if (is_number()) {
    const auto value = value_->get<double>();
    if (std::trunc(value) == value && static_cast<double>(least) <= value &&
        value <= static_cast<double>(most)) {
      return static_cast<std::int64_t>(value);
    }
  }
  refuse(fmt::format("a whole number from {} to {}", least, most));
  return 0;
}

std::string JsonField::text() const {
  if (value_ != nullptr && value_->is_string()) {
    return std::string{trimmed(value_->get_ref<const std::string&>())};
  }
  refuse("a string");
  return {};
}

void JsonField::refuse(std::string_view expected) const {
  if (value_ == nullptr) {
    source_->fail(*anchor_, path_, "is required");
  } else {
    source_->refuse(*value_, path_, expected);
  }
}

void JsonField::refuse_others(std::initializer_list<std::string_view> known) const {
  for (const auto& member : members()) {
    if (std::ranges::none_of(known, [&](auto name) { return same_name(member.first, name); })) {
      member.second.fail("is not a known field" + did_you_mean(member.first, known));
    }
  }
}

void JsonField::count_others(std::initializer_list<std::string_view> known,
                             ImportReport& notes) const {
  for (const auto& member : value_->get_ref<const Json::object_t&>()) {
    if (std::ranges::none_of(known, [&](auto name) { return same_name(member.first, name); })) {
      notes.count("fields with no counterpart ignored",
                  fmt::format("{}: {}", source_->where(member.second), quote(member.first)));
    }
  }
}

}  // namespace populace
