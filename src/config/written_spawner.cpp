#include "src/config/written_spawner.hpp"

#include <algorithm>

#include "messages/json/read.hpp"
#include "messages/text.hpp"

namespace populace {

void read_json(const Json& json, WrittenSpawner& out, const FieldPath& path, Problems& problems) {
  read_fields(json, out, {}, path, problems);
  if (!json.is_object()) {
    return;
  }
  for (const auto& member : json.get_ref<const Json::object_t&>()) {
    const auto* const field = std::ranges::find_if(
        spawner_field_names, [&](std::string_view name) { return same_name(name, member.first); });
    if (field != spawner_field_names.end()) {
      out.given.set(field - spawner_field_names.begin());
    }
  }
}

}  // namespace populace
