populace_sources(logic owners
  blueprint.cpp compact_slot.cpp explanation.cpp nearby_players.cpp owner.cpp owner_notices.cpp
  paced_set.cpp picker.cpp plan.cpp player_coverage.cpp ruled_owner.cpp run_settings.cpp
  slot_updates.cpp slots.cpp spawner.cpp
  tally.cpp weighted_points.cpp)
