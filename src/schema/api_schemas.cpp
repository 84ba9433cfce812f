#include "src/schema/api_schemas.hpp"

#include <boost/core/demangle.hpp>
#include <cctype>
#include <stdexcept>
#include <utility>

namespace populace::schema {
namespace {

std::string struct_name(const Shape& shape) {
  const auto name = boost::core::demangle(shape.structs.front().name());
  return name.substr(name.rfind(':') + 1);
}

/// openapi-typescript, for one, makes callers give every field that has a `default`.
void put_default_in_words(Json& field) {
  if (field.contains("default")) {
    const auto meaning = field.value("description", "");
    field["description"] =
        meaning + (meaning.empty() ? "" : " ") + "Default: " + field["default"].dump() + ".";
    field.erase("default");
  }
}

}  // namespace

Json ApiSchemas::reference(std::string_view name) {
  return Json::object({{"$ref", "#/components/schemas/" + std::string{name}}});
}

Json ApiSchemas::input(const Shape& shape) {
  auto named = refer_to_input(shape);
  return named ? *std::move(named)
               : of_input(shape, std::bind_front(&ApiSchemas::refer_to_input, this));
}

Json ApiSchemas::output(const Shape& shape) {
  auto named = refer_to_output(shape);
  return named
             ? *std::move(named)
             : of_output(shape, Omit::nothing, std::bind_front(&ApiSchemas::refer_to_output, this));
}

void ApiSchemas::add_input_choice(const std::string& name, const char* key, const Shape& choice) {
  add_choice(name, key, choice, [this](const Shape& one) { return input_object(one); });
  inputs_[&choice] = reference(name);
}

void ApiSchemas::add_output_choice(const std::string& name, const char* key, const Shape& choice,
                                   Omit omit) {
  add_choice(name, key, choice, [&](const Shape& one) {
    return of_output(one, omit, std::bind_front(&ApiSchemas::refer_to_output, this));
  });
  outputs_[&choice] = reference(name);
}

std::string ApiSchemas::name_in(std::string_view choice, std::string_view tag) {
  std::string name;
  bool starts_word = true;
  for (const char letter : tag) {
    if (letter != '_') {
      name += starts_word ? static_cast<char>(std::toupper(letter)) : letter;
    }
    starts_word = letter == '_';
  }
  return name.append(choice);
}

Json ApiSchemas::add(const std::string& name, Json schema) {
  if (!schemas_.emplace(name, std::move(schema)).second) {
    throw std::logic_error{"two schemas are named " + name};
  }
  return reference(name);
}

Json ApiSchemas::all() const {
  auto named = Json::object();
  for (const auto& [name, schema] : schemas_) {
    named[name] = schema;
  }
  return named;
}

void ApiSchemas::add_choice(const std::string& name, const char* key, const Shape& choice,
                            const std::function<Json(const Shape&)>& fields_of) {
  auto schema = combined("oneOf", {});
  schema["discriminator"]["propertyName"] = key;
  for (const auto* one : choice.parts) {
    auto added = add(name_in(name, one->tag), with_tag(key, one->tag, fields_of(*one)));
    schema["discriminator"]["mapping"][std::string{one->tag}] = added["$ref"];
    schema["oneOf"].push_back(std::move(added));
  }
  add(name, std::move(schema));
}

Json ApiSchemas::input_object(const Shape& shape) {
  auto object = of_input(shape, std::bind_front(&ApiSchemas::refer_to_input, this));
  for (const auto& field : shape.fields) {
    put_default_in_words(object["properties"][std::string{field.name}]);
  }
  return object;
}

std::optional<Json> ApiSchemas::refer_to_input(const Shape& shape) {
  if (shape.kind == Shape::Kind::id || shape.kind == Shape::Kind::ticket) {
    return reference(shape.kind == Shape::Kind::id ? "Id" : "Ticket");
  }
  if (shape.kind == Shape::Kind::object && !inputs_.contains(&shape)) {
    inputs_[&shape] = add(struct_name(shape) + "Input", input_object(shape));
  }
  if (shape.kind == Shape::Kind::object || shape.kind == Shape::Kind::tagged) {
    return inputs_.at(&shape);
  }
  return std::nullopt;
}

std::optional<Json> ApiSchemas::refer_to_output(const Shape& shape) {
  if (shape.kind == Shape::Kind::ticket) {
    return reference("Ticket");
  }
  if (shape.kind == Shape::Kind::object && !outputs_.contains(&shape)) {
    outputs_[&shape] =
        add(struct_name(shape),
            of_output(shape, Omit::nothing, std::bind_front(&ApiSchemas::refer_to_output, this)));
  }
  if (shape.kind == Shape::Kind::object || shape.kind == Shape::Kind::tagged) {
    return outputs_.at(&shape);
  }
  return std::nullopt;
}

Json with_tag(const char* key, std::string_view tag, Json object) {
  auto& required = object["required"];
  required = required.is_null() ? Json::array() : required;
  required.insert(required.begin(), key);
  auto properties = Json::object({{key, typed_with("string", "const", tag)}});
  properties.update(object.value("properties", Json::object()));
  object["properties"] = std::move(properties);
  return object;
}

}  // namespace populace::schema
