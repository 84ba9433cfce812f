-- luajit game.lua WORLD_FILE STATE_FILE: a hunter slays one wolf and wounds the others. Run it again,
-- and the dead wolf is still gone, and the others are back with their wounds.

local populace = require "populace"

local wolves, last_id = {}, 0

local spawners = populace.create {
  world_file = arg[1],
  store = arg[2],
  spawn = function(order)
    last_id = last_id + 1
    wolves[last_id] = order.state or {hp = 100}
    print(("A %s appears at %.0f, %.0f: hp %d"):format(order.kind, order.x, order.z, wolves[last_id].hp))
    return last_id
  end,
  despawn = function(entity) wolves[entity] = nil end,
  events = {"removed"},
  event = function(removed) print("One of the " .. removed.name .. " is slain") end,
}
spawners:poll() -- as on every tick

wolves[1] = nil
spawners:remove_entity(1, true, "hunter")
for entity, wolf in pairs(wolves) do
  wolf.hp = 40
  spawners:update_entity(entity, nil, wolf)
end
spawners:poll()
spawners:close()
