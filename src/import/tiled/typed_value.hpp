#pragma once

#include <nlohmann/json_fwd.hpp>

namespace populace::tiled {

/// Gives the members of a spawner the types of their fields, since a designer picks a property's
/// type freely and Tiled has few. Texts become numbers and lists, numbers become texts, and an
/// object whose keys are numbers becomes a list. What does not fit stays, for the reader to report.
void fit_to_field_types(nlohmann::json& spawner);

}  // namespace populace::tiled
