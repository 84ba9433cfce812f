#pragma once

#include <string_view>

namespace populace {

inline constexpr std::string_view starter_schema_name = "world.schema.json";

inline constexpr std::string_view starter_world =
    R"(// A small world to make your own. With the schema, an editor completes and explains each field.
{
  "$schema": "./world.schema.json",
  "default_respawn_seconds": 60,
  "placement_attempts": 20,

  // A game day takes 24 real minutes, so a game hour is a real minute.
  "clock": {"day_seconds": 1440, "start_time": "06:00"},

  // A zone needs declaring only to give it ground. Nothing spawns in this pond.
  "zones": [
    {"name": "meadow", "terrain": {"no_go": [[[10, -20], [50, -15], [55, 20], [15, 25]]]}}
  ],

  "populations": [
    // Keeps ten alive in a disc. Each comes back 30 to 45 seconds after it is removed.
    {"name": "rabbits", "zone": "meadow", "kind": "rabbit", "count": 10, "radius": 80,
     "respawn_seconds": 30, "respawn_jitter_seconds": 15},

    // A pack that is about only at night, and has one leader at most.
    {"name": "wolves", "zone": "meadow", "count": 4, "x": -120, "z": 60, "radius": 30,
     "kinds": [{"kind": "wolf", "weight": 4}, {"kind": "pack_leader", "max": 1}],
     "when": {"times": ["night"]}},

    // They hold the road until all are beaten, which sets a flag...
    {"name": "bandits", "zone": "meadow", "kind": "bandit", "count": 3,
     "polygon": [[100, 40], [130, 40], [130, 55], [100, 55]],
     "respawn": "never", "cleared_flag": "road_safe"},

    // ...and the flag brings a trader. Your game gets the appearance as it is.
    {"name": "trader", "zone": "meadow", "kind": "trader", "x": 115, "z": 48,
     "appearance": {"title": "Mira"}, "when": {"flags": ["road_safe"]}},

    // Two veins among three places. One that is mined out shows again six game hours later.
    {"name": "ore", "zone": "cave", "kind": "iron", "count": 2,
     "points": [{"x": 4, "z": 18}, {"x": 22, "z": 31}, {"x": 40, "z": 12}],
     "respawn": {"game_hours": 6}}
  ],

  "bosses": [
    {"name": "troll", "kind": "troll", "respawn_days": 3,
     "lairs": [{"name": "den", "zone": "cave", "x": 60, "z": 25}]}
  ]
}
)";

}  // namespace populace
