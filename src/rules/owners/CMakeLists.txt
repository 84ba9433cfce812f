populace_library(owners
  SOURCES blueprint.cpp lookout.cpp picker.cpp plan.cpp respawn_rule.cpp rulebook.cpp slots.cpp
          stowed_slot.cpp tally.cpp
          owner.cpp owner_notices.cpp paced_set.cpp spawner.cpp spawner_changes.cpp
          spawner_conditions.cpp spawner_explain.cpp
  PUBLIC populace_placement populace_rules
  PRIVATE fmt::fmt)
