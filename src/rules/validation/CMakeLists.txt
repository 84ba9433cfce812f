populace_library(validation
  SOURCES checker.cpp commands.cpp definitions.cpp garrison.cpp living_world.cpp polygon.cpp
          terrain.cpp world.cpp payload.cpp
  PUBLIC populace_messages
  PRIVATE populace_owners fmt::fmt)
