#include "src/import/tiled/spawner_maker.hpp"

#include <fmt/core.h>
#include <set>

#include "messages/text.hpp"
#include "src/import/source_text.hpp"
#include "src/import/tiled/properties.hpp"

namespace populace::tiled {
namespace {

/// A property that gives the area wins over the shape.
void add_area(SpawnerJson& spawner, const ObjectArea& area) {
  if (spawner.has("points") || spawner.has("polygon")) {
    return;
  }
  auto places = nlohmann::json::array();
  for (const auto [x, z] : area.polygon) {
    places.push_back(nlohmann::json::array({json_number(x), json_number(z)}));
  }
  for (const auto [x, z] : area.points) {
    places.push_back(nlohmann::json::object({{"x", json_number(x)}, {"z", json_number(z)}}));
  }
  if (!places.empty()) {
    spawner.set_default(area.polygon.empty() ? "points" : "polygon", std::move(places));
    return;
  }
  spawner.set_default("x", json_number(area.centre.x));
  spawner.set_default("z", json_number(area.centre.z));
  if (area.radius > 0) {
    spawner.set_default("radius", json_number(area.radius));
  }
}

/// What is no number stays, for the reader to report.
nlohmann::json scaled(const nlohmann::json& value, double scale) {
  if (value.is_number()) {
    return json_number(without_noise(value.get<double>() * scale));
  }
  const auto number =
      value.is_string() ? parse_real(trimmed(value.get_ref<const std::string&>())) : std::nullopt;
  return number ? scaled(*number, scale) : value;
}

}  // namespace

std::optional<MadeSpawner> SpawnerMaker::make(const MapObject& object, const ObjectArea& area,
                                              const std::string& zone) {
  const auto where = object.own.xml().where(object.own.node);
  SpawnerJson spawner{where, *errors_};
  add_properties(spawner, object, where);
  add_area(spawner, area);
  spawner.set_default("zone", zone);
  spawner.set_default("name", name_of(object, area, zone));
  auto made = std::move(spawner).finish();
  if (!made) {
    return made;
  }
  const auto& definition = made->definition;
  if (const auto [first, fresh] = named_at_.try_emplace(definition.name, where); !fresh) {
    errors_->add(where, fmt::format("name: {} is already the name of the spawner at {}",
                                    quote(definition.name), first->second));
  }
  if (made->has_preset || !definition.cap.empty()) {
    notes_->count("spawners whose preset or cap must be in a world file that includes this one",
                  where);
  } else if (definition.kind.empty() && definition.kinds.empty() && definition.points.empty()) {
    notes_->count("warning: spawners with no kind", where);
  }
  return made;
}

void SpawnerMaker::add_properties(SpawnerJson& spawner, const MapObject& object,
                                  const std::string& where) {
  const auto properties = properties_of(object);
  std::set<std::string_view> taken;
  std::set<std::string_view> mapped_fields;
  for (const auto& [field, name, scale] : mapping_->fields) {
    const auto found = properties.find(name);
    if (found == properties.end()) {
      notes_->count(fmt::format("spawners with no {} for their {}", quote(name), printable(field)),
                    where);
      continue;
    }
    const auto& property = found->second;
    spawner.set(field, scale ? scaled(property.value, *scale) : property.value, property.where);
    taken.insert(name);
    mapped_fields.insert(field);
  }
  const auto gives_field = [&](const std::string& name) {
    return SpawnerJson::is_field(name) && !mapped_fields.contains(name);
  };
  for (const auto& [name, property] : properties) {
    if (!taken.contains(name) && gives_field(name)) {
      spawner.set(name, property.value, property.where);
    }
  }
  for (const auto& [name, property] : properties) {
    if (taken.contains(name) || gives_field(name)) {
      continue;
    }
    spawner.add_to_appearance(name, property.value, property.where);
    if (const auto hint = SpawnerJson::suggest_field(name); !hint.empty()) {
      notes_->count("warning: properties put in appearance, though named almost like a field",
                    fmt::format("{}: {}{}", property.where, quote(name), hint));
    }
  }
}

/// An object keeps its id wherever it is moved. Maps from before Tiled 0.11 have none.
std::string SpawnerMaker::name_of(const MapObject& object, const ObjectArea& area,
                                  const std::string& zone) {
  const auto giver = object.giver_of("name");
  const auto label = giver.xml().text(giver.node, "name");
  std::string details = object.own.node.attribute("id").value();
  if (details.empty() || details == "0") {
    const auto [x, z] = area.polygon.empty() ? area.centre : area.polygon.front();
    details = fmt::format("{},{}", x, z);
    for (const auto& [name, property] : properties_of(object)) {
      details +=
          name + property.value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
  }
  return names_.take(label.empty() ? zone : fmt::format("{}/{}", zone, label), details);
}

}  // namespace populace::tiled
