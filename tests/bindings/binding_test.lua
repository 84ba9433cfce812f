local populace = require "populace"

local tests = {}

local function expect(given, wanted)
  if given ~= wanted then
    error(("expected %s, but got %s"):format(tostring(wanted), tostring(given)), 2)
  end
end

local function expect_error(words, action, ...)
  local ok, raised = pcall(action, ...)
  if ok or not raised:find(words, 1, true) then
    error(("expected an error with %q, but got %s"):format(words, tostring(raised)), 2)
  end
end

-- A service with three wolves, and their orders by id. `options` are added to the usual ones.
local function start(options)
  local orders = {}
  local all = {
    world_text = {populations = {{name = "wolves", zone = "Wälder", kind = "wolf", count = 3, respawn_seconds = 1}}},
    start = 0,
    spawn = function(order)
      orders[#orders + 1] = order
      return #orders
    end,
    despawn = function(entity) orders[entity].gone = true end,
  }
  for name, value in pairs(options or {}) do
    all[name] = value
  end
  return populace.create(all), orders
end

function tests.orders_and_players_are_tables()
  local spawners, orders = start {world_text = [[{
    "populations": [{"name": "Geist", "zone": "Höhle", "kind": "ghost", "count": 1, "instance_template": true,
                     "appearance": {"glow": "grün"}, "when": {"player_flags": ["cursed"]}}],
    "bosses": [{"name": "wyrm", "first_days": 0, "lairs": [{"name": "pit", "zone": "mine", "x": 1, "z": 2}]}]}]]}
  spawners:command("activate_instance", {zone = "Höhle", instance = 7})
  spawners:command("set_flag", {flag = "cursed", player = "Zoë"})
  spawners:move_player("Zoë", {zone = "Höhle", instance = 7, x = 0, z = 0})
  spawners:poll(1)
  local boss, ghost = orders[1], orders[2]
  expect(table.concat({boss.name, boss.power, boss.x, boss.z}, " "), "wyrm 1 1 2")
  expect(boss.appearance or boss.state or boss.audience or boss.restored, false)
  expect(table.concat({ghost.spawner, ghost.zone, ghost.instance, ghost.kind, ghost.appearance.glow}, " "),
    "1 Höhle 7 ghost grün")
  expect(table.concat(ghost.audience, ","), "Zoë")
  expect(ghost.power, nil)
  spawners:remove_player("Zoë")
  spawners:poll(2)
  expect(ghost.gone, true)
end

function tests.callbacks_may_refuse_and_move()
  local heard, candidates = {}, 0
  local spawners = start {
    world_text = {populations = {{name = "a", count = 1}}},
    place = function(candidate)
      candidates, candidate.x = candidates + 1, 5
      return candidates > 1
    end,
    spawn = function(order)
      order.y = order.x + 1
      return candidates > 2 and 9 or nil
    end,
    event = function(event) heard[#heard + 1] = event end,
  }
  spawners:poll(60000)
  expect(heard[2].event, "placement_refused")
  expect(table.concat({#heard, heard[3].entity, heard[3].x, heard[3].y}, " "), "3 9 5 6")
end

function tests.a_snapshot_brings_entities_back_and_repeats_events()
  local spawners = start {store = ":memory:"}
  spawners:poll(0)
  spawners:remove_entity(1)
  spawners:remove_entity(2, false, "ann")
  spawners:update_entity(3, {x = 5, z = 6, facing = 8}, {hp = 40})
  local heard = {}
  local loaded, orders = start {
    snapshot = spawners:save(), events = {"removed"}, events_after = 0,
    event = function(event) heard[#heard + 1] = tostring(event.defeated) .. " " .. tostring(event.by) end,
  }
  loaded:poll(999, 1e6)
  expect(table.concat({#orders, orders[1].x, orders[1].z, orders[1].facing, orders[1].state.hp}, " "), "1 5 6 8 40")
  expect(orders[1].restored, true)
  expect(table.concat(heard, ","), "true nil,false ann")
  expect(loaded:next_poll(), 1000)
end

function tests.results_have_nil_for_null()
  local logged
  local spawners = start {log = function(level, message) logged = level .. ": " .. message end}
  expect(spawners:command("try_get_spawner_of", {entity = 1}), 1)
  expect(spawners:command("try_get_spawner_of", {entity = 99}), nil)
  expect(spawners:command("list_spawners").next, nil)
  expect(spawners:command('{"do": "remove_spawner", "spawner": "elks"}'), false)
  expect(spawners:reload(nil, {tick_seconds = 1}).removed, 1)
  expect(logged, "warning: these take effect only at a restart: tick_seconds")
end

function tests.an_id_past_2_to_the_53_stays_exact()
  local last_id, removed = 0xfffffffffffffff0ULL, nil
  local spawners = start {
    spawn = function()
      last_id = last_id + 1
      return last_id
    end,
    events = {"removed"},
    event = function(event) removed = event.entity end,
  }
  spawners:poll(0)
  spawners:remove_entity(last_id)
  spawners:poll(1)
  expect(removed, 0xfffffffffffffff3ULL)
end

function tests.mistakes_are_named()
  expect_error("populace: invalid_argument: stor: is no option", start, {stor = "state.db"})
  expect_error("did you mean", start, {events = {"remove"}})
  expect_error("despawn: is required", populace.create, {spawn = print})
  expect_error("spawn: must be a function", start, {spawn = true})
  local spawners = start {spawn = function() return "wolf" end}
  expect_error("what spawn returns: must be a whole number", spawners.poll, spawners, 0)
  expect_error("populace: not_found: ", spawners.command, spawners, "explain", {spawner = "elks"})
  expect_error("entity: must be a whole number", spawners.remove_entity, spawners, 1.5)
  expect_error("player: must be a string without a zero byte", spawners.remove_player, spawners, "ann\0bob")
  expect_error("x and z", spawners.move_player, spawners, "ann", {1, 2})
  expect_error("now: must be in milliseconds", spawners.poll, spawners, 0 / 0)
  spawners:close()
  spawners:close()
  expect_error("is closed", spawners.poll, spawners)
end

function tests.a_callbacks_error_is_raised_by_the_outermost_call_and_loses_nothing_else()
  local mishap, heard = {}, 0
  local spawners, orders
  spawners, orders = start {event = function(event)
    spawners:update_entity(event.entity, nil, {})
    heard = heard + 1
    if heard == 1 then
      error(mishap)
    end
    expect_error("must not destroy", spawners.close, spawners)
  end}
  expect(select(2, pcall(spawners.poll, spawners, 0)), mishap)
  expect(#orders + heard, 6)
  spawners:sync()
end

function tests.a_coroutine_may_poll_but_a_callback_may_not_yield()
  local spawners = start {event = coroutine.yield}
  expect_error("yield across", coroutine.wrap(spawners.poll), spawners, 0)
  expect(spawners:command("explain", {spawner = "wolves"}).alive, 3)
end

function tests.a_service_that_is_dropped_frees_its_state_file()
  start({store = "dropped.db"}):poll(0)
  collectgarbage()
  local spawners, orders = start {store = "dropped.db"}
  spawners:poll(0)
  expect(orders[3].restored, true)
end

local passed = 0
for name, test in pairs(tests) do
  local ok, raised = xpcall(test, debug.traceback)
  assert(ok, name .. ": " .. tostring(raised))
  passed = passed + 1
end
print(passed .. " passed")
