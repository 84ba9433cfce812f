populace_library(owners
  SOURCES explanation.cpp nearby_players.cpp picker.cpp plan.cpp run_settings.cpp slot_updates.cpp
          slots.cpp compact_slot.cpp tally.cpp
          blueprint.cpp owner.cpp owner_notices.cpp paced_set.cpp spawner.cpp
  PUBLIC populace_pack populace_placement populace_rules
  PRIVATE fmt::fmt)
set_target_properties(populace_owners PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
