#include "src/schema/json_schema.hpp"

#include <algorithm>
#include <cmath>
#include <populace/limits.hpp>
#include <utility>

#include "src/schema/field_notes.hpp"

namespace populace::schema {
namespace {

using Kind = Shape::Kind;

FieldNote note_on(const Shape& object, std::string_view field) {
  for (const auto type : object.structs) {
    const auto notes = field_notes(type);
    if (const auto note = std::ranges::find(notes, field, &FieldNote::field); note != notes.end()) {
      return *note;
    }
  }
  return {};
}

Json described(const FieldNote& note, const Json& shape) {
  auto schema =
      note.meaning.empty() ? Json::object() : Json::object({{"description", note.meaning}});
  schema.update(shape);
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
      const bool is_whole = std::trunc(*bound) == *bound;
      entry_schema(schema)[keyword] = is_whole ? Json(std::llround(*bound)) : Json(*bound);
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
  } else if (size == Size::by) {
    schema["maxLength"] = limits::by_bytes;
  }
}

/// JSON Schema counts characters, so `check` is stricter with those of several bytes.
Json name_schema() { return typed_with("string", "maxLength", limits::name_bytes); }

Json pair_schema() {
  auto pair = typed_with("array", "items", typed("number"));
  pair["minItems"] = 2;
  pair["maxItems"] = 2;
  return pair;
}

void allow_null(Json& schema) {
  if (schema.contains("$ref")) {
    schema["anyOf"].push_back(Json::object({{"$ref", schema["$ref"]}}));
    schema.erase("$ref");
  }
  if (schema.contains("anyOf")) {
    schema["anyOf"].push_back(typed("null"));
  } else if (schema.contains("type")) {
    schema["type"] = Json::array({schema["type"], "null"});
  }
  if (schema.contains("enum")) {
    schema["enum"].push_back(nullptr);
  }
}

/// For the kinds that are read as they are written. `of_part` gives the schemas within.
Json common_schema(const Shape& shape, const std::function<Json(const Shape&)>& of_part) {
  Json::array_t parts;
  for (const auto* part : shape.parts) {
    parts.push_back(of_part(*part));
  }
  switch (shape.kind) {
    case Kind::nothing:
      return typed("null");
    case Kind::boolean:
      return typed("boolean");
    case Kind::number:
      return typed("number");
    case Kind::integer:
      return typed("integer");
    case Kind::id:
      return typed_with("integer", "minimum", 0);
    case Kind::text:
    case Kind::ticket:
      return typed("string");
    case Kind::choice:
      return typed_with("string", "enum",
                        Json::array_t(shape.choices.begin(), shape.choices.end()));
    case Kind::point:
      return pair_schema();
    case Kind::optional:
      return parts.front();
    case Kind::list:
      return typed_with("array", "items", parts.front());
    case Kind::map:
      return by_name(parts.front());
    case Kind::any_of:
      return combined("anyOf", std::move(parts));
    default:
      return Json::object();
  }
}

Json nested_input(const Shape& shape, const Substitute& substitute) {
  auto other = substitute(shape);
  return other ? *std::move(other) : of_input(shape, substitute);
}

Json nested_output(const Shape& shape, Omit omit, const Substitute& substitute) {
  auto other = substitute(shape);
  return other ? *std::move(other) : of_output(shape, omit, substitute);
}

Json input_fields(const Shape& shape, const Substitute& substitute) {
  auto object = typed_with("object", "additionalProperties", false);
  for (const auto& field : shape.fields) {
    const auto note = note_on(shape, field.name);
    auto schema = described(note, nested_input(*field.shape, substitute));
    add_bounds(schema, note.bounds);
    add_spread_bounds(schema, note.bounds);
    add_size_limits(schema, note.size);
    if (field.required || note.need == Need::given) {
      object["required"].push_back(field.name);
    } else {
      allow_null(schema);
      if (const auto usual = parse_json(field.default_text).value();
          !usual.empty() && usual.dump() != R"("")") {
        schema["default"] = usual;
      }
    }
    object["properties"][std::string{field.name}] = std::move(schema);
  }
  return object;
}

/// It allows other fields, since a later version may add some.
Json output_fields(const Shape& shape, Omit omit, const Substitute& substitute) {
  auto object = typed("object");
  object["required"] = Json::array();
  for (const auto& field : shape.fields) {
    const auto kind = field.shape->kind;
    const bool is_omitted =
        omit == Omit::empty && (kind == Kind::optional || kind == Kind::payload);
    if (!is_omitted) {
      object["required"].push_back(field.name);
    }
    const auto& given = is_omitted && kind == Kind::optional ? field.shape->parts[0] : field.shape;
    object["properties"][std::string{field.name}] =
        described(note_on(shape, field.name), nested_output(*given, omit, substitute));
  }
  return object;
}

}  // namespace

Json typed(std::string_view type) { return Json::object({{"type", type}}); }

Json typed_with(std::string_view type, const char* keyword, Json value) {
  auto schema = typed(type);
  schema[keyword] = std::move(value);
  return schema;
}

Json combined(const char* keyword, Json::array_t alternatives) {
  auto schema = Json::object();
  schema[keyword] = std::move(alternatives);
  return schema;
}

Json by_name(Json entry) {
  auto schema = typed_with("object", "additionalProperties", std::move(entry));
  schema["propertyNames"] = name_schema();
  return schema;
}

Json of_input(const Shape& shape, const Substitute& substitute) {
  if (shape.kind == Kind::object) {
    return input_fields(shape, substitute);
  }
  if (shape.kind == Kind::text) {
    return name_schema();
  }
  auto schema = common_schema(shape, [&](const Shape& part) {
    // Among alternatives, a string is never an id.
    return shape.kind == Kind::any_of && part.kind == Kind::id ? common_schema(part, {})
                                                               : nested_input(part, substitute);
  });
  if (shape.kind == Kind::id) {
    return combined("anyOf", {schema, typed_with("string", "pattern", "^[0-9]+$")});
  }
  if (shape.kind == Kind::point) {
    return combined("anyOf", {schema, input_fields(shape, substitute)});
  }
  return schema;
}

Json of_output(const Shape& shape, Omit omit, const Substitute& substitute) {
  if (shape.kind == Kind::object) {
    return output_fields(shape, omit, substitute);
  }
  auto schema = common_schema(
      shape, [&](const Shape& part) { return nested_output(part, omit, substitute); });
  if (shape.kind == Kind::optional) {
    allow_null(schema);
  }
  return schema;
}

}  // namespace populace::schema
