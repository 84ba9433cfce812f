#include "src/schema/world_schema.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <nlohmann/json.hpp>
#include <populace/limits.hpp>
#include <span>

#include "messages/json/parse.hpp"
#include "messages/json/write.hpp"
#include "src/config/world_part.hpp"
#include "src/schema/field_notes.hpp"

namespace populace {
namespace {

/// What a field list says about one field.
struct ListedField {
  std::string_view name{};
  Json schema{};
  std::string default_text{};
  bool required = false;
};

Json typed(std::string_view type) { return Json::object({{"type", type}}); }

Json typed_with(std::string_view type, const char* keyword, Json value) {
  auto schema = typed(type);
  schema[keyword] = std::move(value);
  return schema;
}

Json any_of(std::initializer_list<Json> alternatives) {
  auto schema = Json::object();
  schema["anyOf"] = Json::array_t(alternatives);
  return schema;
}

/// What describes the entries of a list or of an object with the user's keys, or else `schema`.
Json& entry_schema(Json& schema) {
  if (schema.contains("propertyNames")) {
    return schema["additionalProperties"];
  }
  return schema.contains("items") ? schema["items"] : schema;
}

void add_bounds(Json& schema, const NumberBounds& bounds) {
  for (const auto& [keyword, bound] : {std::pair{"minimum", bounds.least},
                                       {"exclusiveMinimum", bounds.above},
                                       {"maximum", bounds.most}}) {
    if (bound) {
      entry_schema(schema)[keyword] = std::llround(*bound);
    }
  }
}

/// The bounds of a field that takes a number or a `Spread` hold for that one's numbers too.
void add_spread_bounds(Json& schema, const NumberBounds& bounds) {
  if (const Json::json_pointer spread{"/anyOf/1/properties"}; schema.contains(spread / "nominal")) {
    for (const auto* number : {"min", "nominal", "max"}) {
      add_bounds(schema[spread / number], bounds);
    }
  }
}

void add_size_limits(Json& schema, Size size) {
  if (size == Size::list) {
    schema[schema.contains("items") ? "maxItems" : "maxProperties"] = limits::list;
  } else if (size == Size::path) {
    entry_schema(schema).erase("maxLength");
  }
}

/// JSON Schema counts characters, so `check` is stricter with those of several bytes.
Json name_schema() { return typed_with("string", "maxLength", limits::name_bytes); }

Json by_name(Json entry) {
  auto schema = typed_with("object", "additionalProperties", std::move(entry));
  schema["propertyNames"] = name_schema();
  return schema;
}

void allow_null(Json& schema) {
  if (schema.contains("anyOf")) {
    schema["anyOf"].push_back(typed("null"));
  } else if (schema.contains("type")) {
    schema["type"] = Json::array({schema["type"], "null"});
  }
  if (schema.contains("enum")) {
    schema["enum"].push_back(nullptr);
  }
}

Json object_schema(std::span<const ListedField> fields, const FieldNotes& notes) {
  assert(std::ranges::equal(fields, notes, {}, &ListedField::name, &FieldNote::field));
  auto object = typed_with("object", "additionalProperties", false);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const auto& [name, shape, default_text, required] = fields[index];
    auto schema = Json::object({{"description", notes.at(index).meaning}});
    schema.update(shape);
    add_bounds(schema, notes[index].bounds);
    add_spread_bounds(schema, notes[index].bounds);
    add_size_limits(schema, notes[index].size);
    if (required || notes[index].need == Need::given) {
      object["required"].push_back(name);
    } else {
      allow_null(schema);
      if (const auto usual = parse_json(default_text).value();
          !usual.empty() && usual.dump() != R"("")") {
        schema["default"] = usual;
      }
    }
    object["properties"][std::string{name}] = std::move(schema);
  }
  return object;
}

/// The forms that `read_json` takes for a `T`.
template <class T>
struct SchemaOf {
  static Json make() {
    if constexpr (std::same_as<T, bool>) {
      return typed("boolean");
    } else if constexpr (std::same_as<T, double>) {
      return typed("number");
    } else if constexpr (std::same_as<T, std::int64_t>) {
      return typed("integer");
    } else if constexpr (std::same_as<T, std::uint64_t> || IdEnum<T>) {
      return any_of(
          {typed_with("integer", "minimum", 0), typed_with("string", "pattern", "^[0-9]+$")});
    } else if constexpr (std::same_as<T, std::string>) {
      return name_schema();
    } else if constexpr (std::same_as<T, Payload>) {
      return Json::object();
    } else if constexpr (NamedEnum<T>) {
      return typed_with("string", "enum", enumerator_names<T>);
    } else if constexpr (std::same_as<T, Vec2>) {
      auto pair = typed_with("array", "items", typed("number"));
      pair["minItems"] = 2;
      pair["maxItems"] = 2;
      return any_of({pair, from_fields()});
    } else {
      return from_fields();
    }
  }

  static Json from_fields() {
    const T usual{};
    std::vector<ListedField> fields;
    boost::mp11::mp_for_each<FieldsOf<T>>([&](auto field) {
      const auto& value = usual.*field.pointer;
      fields.push_back({.name = field.name,
                        .schema = SchemaOf<std::remove_cvref_t<decltype(value)>>::make(),
                        .default_text = json_text(value, Omit::defaults),
                        .required = is_required<T>(field.name)});
    });
    return object_schema(fields, field_notes<T>());
  }
};

template <class T>
struct SchemaOf<std::optional<T>> : SchemaOf<T> {};

template <class T>
struct SchemaOf<std::vector<T>> {
  static Json make() { return typed_with("array", "items", SchemaOf<T>::make()); }
};

template <class T>
struct SchemaOf<std::map<std::string, T>> {
  static Json make() { return by_name(SchemaOf<T>::make()); }
};

template <class... Ts>
struct SchemaOf<std::variant<Ts...>> {
  static Json make() { return any_of({SchemaOf<Ts>::make()...}); }
};

/// In a file, a spawner may name presets.
template <>
struct SchemaOf<SpawnerDefinition> {
  static Json make() { return SchemaOf<WrittenSpawner>::from_fields(); }
};

/// A preset is a spawner without a name.
template <>
struct SchemaOf<std::map<std::string, WrittenSpawner>> {
  static Json make() {
    auto preset = Json::object();
    preset["allOf"][0]["$ref"] = "#/properties/populations/items";
    preset["not"]["required"].push_back("name");
    return by_name(std::move(preset));
  }
};

}  // namespace

std::string world_schema_text() {
  auto schema = Json::object({{"$schema", "http://json-schema.org/draft-07/schema#"},
                              {"title", "A populace world"},
                              {"$comment", "Made by `populace schema`."},
                              {"allowComments", true}});  // for Visual Studio Code
  schema.update(SchemaOf<WorldFileFields>::make());
  schema["properties"]["$schema"] =
      Json::object({{"description", "Where editors find this schema. populace ignores it."},
                    {"type", "string"}});
  return schema.dump(2) + '\n';
}

}  // namespace populace
