-- LuaJIT compiles no call of a C function that it has seen run a callback. So this needs a process of
-- its own, in which the polls are idle until the loop is hot.

local spawned = 0
local spawners = require("populace").create {
  world_text = {populations = {{name = "wolf", count = 1, respawn_seconds = 1}}},
  start = 0,
  spawn = function()
    spawned = spawned + 1
    return spawned
  end,
  despawn = error,
  log = function() end,
}
spawners:command("remove_entity", {entity = 1})
for now = 1, 1000 do
  spawners:poll(now)
end
-- A crowd of moves is worked off inside one of them, and each of these is logged as it fails.
for _ = 1, 3000 do
  spawners:move_player("ada", {x = 0, z = 0, instance = 7})
end
spawners:poll(1000)
print(spawned .. " spawned")
