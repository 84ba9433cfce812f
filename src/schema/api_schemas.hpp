#pragma once

#include <map>
#include <string>
#include <string_view>

#include "src/schema/json_schema.hpp"

namespace populace::schema {

/// The named schemas of an OpenAPI file. A struct that is written has its own name, one that is
/// read has `Input` added, and one with a tag is named for that, as `SpawnedEvent` is.
class ApiSchemas {
 public:
  static Json reference(std::string_view name);

  /// These add all that `shape` holds, and answer a schema that refers to it.
  Json input(const Shape& shape);
  Json output(const Shape& shape);

  /// These add a choice between tagged objects, before anything that holds it. `key` has the tag.
  void add_input_choice(const std::string& name, const char* key, const Shape& choice);
  void add_output_choice(const std::string& name, const char* key, const Shape& choice, Omit omit);

  /// The name of one alternative of such a choice.
  static std::string name_in(std::string_view choice, std::string_view tag);

  /// Throws if another schema has the name. Answers a reference.
  Json add(const std::string& name, Json schema);
  Json& at(const std::string& name) { return schemas_.at(name); }
  /// In the order of their names.
  [[nodiscard]] Json all() const;

 private:
  void add_choice(const std::string& name, const char* key, const Shape& choice,
                  const std::function<Json(const Shape&)>& fields_of);
  Json input_object(const Shape& shape);
  std::optional<Json> refer_to_input(const Shape& shape);
  std::optional<Json> refer_to_output(const Shape& shape);

  std::map<std::string, Json> schemas_;
  std::map<const Shape*, Json> inputs_;  ///< references to those that were added
  std::map<const Shape*, Json> outputs_;
};

/// `object` with the required field `key`, which holds `tag`, before its others.
Json with_tag(const char* key, std::string_view tag, Json object);

}  // namespace populace::schema
