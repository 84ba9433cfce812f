#include "src/import/tiled/typed_value.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <span>

#include "messages/text.hpp"
#include "src/config/written_spawner.hpp"
#include "src/import/source_text.hpp"
#include "src/import/tiled/properties.hpp"

namespace populace::tiled {
namespace {

using Value = nlohmann::json;
using Fit = void (*)(Value&);

std::string_view text_of(const Value& value) {
  return value.is_string() ? trimmed(value.get_ref<const std::string&>()) : "";
}

void fit_text(Value& value) {
  if (value.is_number() || value.is_boolean()) {
    value = value.dump();
  } else if (value.is_string()) {
    value = std::string{text_of(value)};
  }
}

void fit_number(Value& value) {
  if (const auto number = parse_real(text_of(value))) {
    value = json_number(*number);
  }
}

void fit_boolean(Value& value) {
  if (const auto text = text_of(value); same_name(text, "true") || same_name(text, "false")) {
    value = same_name(text, "true");
  }
}

Value split_items(std::string_view text) {
  auto items = Value::array();
  while (!text.empty()) {
    const auto item = text.substr(0, text.find_first_of(",\n"));
    if (!trimmed(item).empty()) {
      items.push_back(std::string{trimmed(item)});
    }
    text.remove_prefix(std::min(item.size() + 1, text.size()));
  }
  return items;
}

/// An object that has other keys than numbers is the one item.
Value numbered_items(const Value& value) {
  std::multimap<double, const Value*> in_order;
  for (const auto& [key, item] : value.get_ref<const Value::object_t&>()) {
    const auto number = parse_real(key);
    if (!number) {
      return Value::array({value});
    }
    in_order.emplace(*number, &item);
  }
  auto items = Value::array();
  for (const auto& [number, item] : in_order) {
    items.push_back(*item);
  }
  return items;
}

void fit_list(Value& value, Fit fit_item) {
  if (const auto text = text_of(value); text.starts_with('[') || text.starts_with('{')) {
    return;  // JSON with a fault
  }
  if (value.is_string()) {
    value = split_items(text_of(value));
  } else if (value.is_object()) {
    value = numbered_items(value);
  } else if (!value.is_array() && !value.is_null()) {
    value = Value::array({value});
  }
  for (auto& item : value) {
    fit_item(item);
  }
}

/// A struct whose first field is `kind` may be written as that kind alone.
void fit_struct(Value& value, std::span<const std::string_view> names, std::span<const Fit> fits) {
  if (names.front() == "kind" && value.is_primitive()) {
    value = Value::object({{"kind", value}});
  }
  if (!value.is_object()) {
    return;
  }
  for (auto& [key, member] : value.get_ref<Value::object_t&>()) {
    for (std::size_t field = 0; field < names.size(); ++field) {
      if (same_name(key, names[field])) {
        fits[field](member);
      }
    }
  }
}

template <class T>
struct Fitter {
  static void fit([[maybe_unused]] Value& value) {
    if constexpr (std::same_as<T, std::string>) {
      fit_text(value);
    } else if constexpr (std::same_as<T, bool>) {
      fit_boolean(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
      fit_number(value);
    } else if constexpr (DescribedStruct<T>) {
      fit_struct(value, field_names<T>, fits_of(FieldsOf<T>{}));
    }
  }

  template <template <class...> class List, class... Fields>
  static auto fits_of(List<Fields...> /*fields*/) {
    return std::array<Fit, sizeof...(Fields)>{
        &Fitter<std::remove_cvref_t<decltype(std::declval<T>().*Fields::pointer)>>::fit...};
  }
};

template <class T>
struct Fitter<std::optional<T>> : Fitter<T> {};

template <class T>
struct Fitter<std::vector<T>> {
  static void fit(Value& value) { fit_list(value, &Fitter<T>::fit); }
};

/// The first alternative is always a word or a name. Fitting to the second leaves such a text
/// alone, or makes a list of it.
template <class Word, class Other>
struct Fitter<std::variant<Word, Other>> : Fitter<Other> {};

}  // namespace

void fit_to_field_types(nlohmann::json& spawner) { Fitter<WrittenSpawner>::fit(spawner); }

}  // namespace populace::tiled
