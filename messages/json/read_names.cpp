#include <algorithm>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "messages/json/read_parts.hpp"
#include "messages/text.hpp"

namespace populace {
namespace {

std::optional<std::size_t> index_of_name(Names names, std::string_view given) {
  auto found = std::ranges::find(names, given);
  if (found == names.end()) {
    found = std::ranges::find_if(names, [&](auto name) { return same_name(name, given); });
  }
  return found == names.end() ? std::nullopt : std::optional<std::size_t>{found - names.begin()};
}

std::optional<std::size_t> index_of_choice(Names names, const Json* json) {
  return json != nullptr && json->is_string()
             ? index_of_name(names, json->get_ref<const std::string&>())
             : std::nullopt;
}

/// Reports the second member that `name` matches, if there is one.
void report_repeat(const Json& object, std::string_view name, const FieldPath& path,
                   Problems& problems) {
  std::optional<std::string_view> first;
  for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
    if (!same_name(key, name)) {
      continue;
    }
    if (first) {
      report(problems, path / name,
             key == *first
                 ? "is given twice"
                 : fmt::format("is given twice, as {} and {}", quote(*first), quote(key)));
      return;
    }
    first = key;
  }
}

}  // namespace

std::string list_choices(Names names) {
  std::string text;
  for (const auto name : names) {
    text += (text.empty() ? "" : " or ") + quote(name);
  }
  return text;
}

std::optional<std::size_t> read_choice(const Json& json, Names names, const FieldPath& path,
                                       Problems& problems) {
  const auto chosen = index_of_choice(names, &json);
  if (!chosen) {
    report_mismatch(json, list_choices(names), path, problems);
  }
  return chosen;
}

bool match_fields(const Json& json, Names names, std::span<const Json*> values,
                  std::string_view skipped, const FieldPath& path, Problems& problems) {
  if (!json.is_object()) {
    report_mismatch(json, "an object", path, problems);
    return false;
  }
  std::vector<std::size_t> repeated;
  for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
    const auto index = index_of_name(names, key);
    if (!index) {
      if ((skipped.empty() || !same_name(key, skipped)) && !is_full(problems)) {
        report(problems, path / key, "is not a known field" + did_you_mean(key, names));
      }
    } else if (!values[*index]) {
      values[*index] = &value;
    } else if (std::ranges::find(repeated, *index) == repeated.end()) {
      repeated.push_back(*index);
      report_repeat(json, names[*index], path, problems);
    }
  }
  return true;
}

const Json* find_field(const Json& object, std::string_view name) {
  if (object.is_object()) {
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
      if (same_name(key, name)) {
        return &value;
      }
    }
  }
  return nullptr;
}

std::optional<Json> take_field(Json& object, std::string_view name, const FieldPath& path,
                               Problems& problems) {
  if (!find_field(object, name)) {
    return std::nullopt;
  }
  report_repeat(object, name, path, problems);
  auto& members = object.get_ref<Json::object_t&>();
  std::optional<Json> taken;
  Json::object_t others;
  others.reserve(members.size());
  for (auto& [key, value] : members) {
    if (!same_name(key, name)) {
      others.emplace_back(key, std::move(value));
    } else if (!taken && !value.is_null()) {
      taken.emplace(std::move(value));
    }
  }
  members.swap(others);
  return taken;
}

bool has_tag(const Json& object, Names tags) {
  return index_of_choice(tags, find_field(object, "do")).has_value();
}

std::optional<std::size_t> read_tag(const Json& object, Names tags, Names other_tags,
                                    const FieldPath& path, Problems& problems) {
  if (!object.is_object()) {
    report_mismatch(object, R"(an object with "do")", path, problems);
    return std::nullopt;
  }
  report_repeat(object, "do", path, problems);
  const auto* tag = find_field(object, "do");
  if (const auto chosen = index_of_choice(tags, tag)) {
    return chosen;
  }
  if (!tag || tag->is_null()) {
    report(problems, path / "do", "is required");
  } else if (!tag->is_string()) {
    report_mismatch(*tag, "the name of a command", path / "do", problems);
  } else if (!is_full(problems)) {
    std::vector<std::string_view> known{tags.begin(), tags.end()};
    known.insert(known.end(), other_tags.begin(), other_tags.end());
    const auto& given = tag->get_ref<const std::string&>();
    report(problems, path / "do",
           fmt::format("{} is not a known command{}", quote(given), did_you_mean(given, known)));
  }
  return std::nullopt;
}

}  // namespace populace
