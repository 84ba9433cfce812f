populace_sources(logic logic
  checker.cpp commands.cpp definitions.cpp garrison.cpp living_world.cpp payload.cpp polygon.cpp
  schedules.cpp terrain.cpp world.cpp)
populace_sources(logic owners rules.cpp)  # the unit that has the rules already
