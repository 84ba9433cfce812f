-- populace for LuaJIT, over <populace/populace.h>, whose comments hold here too.
--
-- A failure raises "populace: CODE: CAUSE". If a callback raises an error, the call that ran it
-- finishes its work and then raises that error.

local ffi = require "ffi"

ffi.cdef [[
typedef int populace_status;
typedef int populace_log_level;
typedef struct populace_service populace_service;
typedef struct populace_pose { double x; double z; double y; double facing; } populace_pose;
typedef struct populace_order {
  size_t size; uint64_t spawner; const char* name; const char* zone; uint64_t instance; const char* kind;
  const char* appearance; const char* state; const char* const* audience; bool restored; int64_t power;
} populace_order;
typedef struct populace_candidate {
  size_t size; uint64_t spawner; uint64_t job; const char* zone; uint64_t instance; const char* kind;
} populace_candidate;
typedef struct populace_event {
  size_t size; const char* type; const char* json; uint64_t seq; uint64_t spawner; const char* name; uint64_t entity;
} populace_event;
typedef struct populace_config {
  size_t size; const char* world_file; const char* world_text;
  const char* store; const void* snapshot; size_t snapshot_size;
  const int64_t* start; const char* events; const uint64_t* events_after;
  void* context;
  uint64_t (*spawn)(void* context, const populace_order* order, populace_pose* pose);
  void (*despawn)(void* context, uint64_t entity);
  bool (*place)(void* context, const populace_candidate* candidate, populace_pose* pose);
  void (*event)(void* context, const populace_event* event);
  void (*log)(void* context, populace_log_level level, const char* message);
} populace_config;

const char* populace_error(const populace_service* service);
const char* populace_status_name(populace_status status);
const char* populace_version(void);
populace_status populace_create(const populace_config* config, populace_service** service);
populace_status populace_destroy(populace_service* service);
int64_t populace_now(void);
populace_status populace_poll(populace_service* service, int64_t now);
populace_status populace_poll_within(populace_service* service, int64_t now, int64_t microseconds);
int64_t populace_next_poll(const populace_service* service);
populace_status populace_remove_entity(populace_service* service, uint64_t entity, bool defeated, const char* by);
populace_status populace_update_entity(populace_service* service, uint64_t entity, const populace_pose* pose,
                                       const char* state);
populace_status populace_move_player(populace_service* service, const char* player, const char* zone,
                                     uint64_t instance, const populace_pose* pose);
populace_status populace_remove_player(populace_service* service, const char* player);
populace_status populace_command(populace_service* service, const char* command, const char** result);
populace_status populace_reload(populace_service* service, const char* world_file, const char* world_text,
                                const char** result);
populace_status populace_sync(populace_service* service);
populace_status populace_save(populace_service* service, const void** snapshot, size_t* size);
]]
local C = ffi.load("populace")

local populace = {
  version = ffi.string(C.populace_version()),
  json = nil, -- a module with `encode` and `decode`; else cjson
}

local function fail(code, cause)
  error(("populace: %s: %s"):format(code, cause), 0)
end

-- From Lua ------------------------------------------------------------------------------------------

local function json()
  populace.json = populace.json or require "cjson"
  return populace.json
end

local function to_text(text, name)
  if text ~= nil and (type(text) ~= "string" or text:find("\0", 1, true)) then
    fail("invalid_argument", name .. ": must be a string without a zero byte")
  end
  return text
end

-- A table is encoded, and a string is JSON already.
local function to_json(value, name)
  return to_text(type(value) == "table" and json().encode(value) or value, name)
end

local function to_id(id, name)
  if type(id) == "cdata" or (type(id) == "number" and id >= 0 and id < 2 ^ 64 and id % 1 == 0) then
    return ffi.cast("uint64_t", id)
  end
  fail("invalid_argument", ("%s: must be a whole number from 0, but is %s"):format(name, tostring(id)))
end

local function fill_pose(pose, place)
  if type(place.x) ~= "number" or type(place.z) ~= "number" then
    fail("invalid_argument", "x and z: must be numbers")
  end
  pose.x, pose.z, pose.y, pose.facing = place.x, place.z, place.y or 0, place.facing or 0
  return pose
end

-- To Lua --------------------------------------------------------------------------------------------

local function without(null, value)
  if type(value) == "table" and value ~= null then
    for key, item in pairs(value) do
      value[key] = without(null, item)
    end
  end
  if value ~= null then
    return value
  end
  return nil
end

-- JSON's null becomes nil, whatever the module takes for it.
local function from_json(text)
  if text == nil then
    return nil
  end
  local decode = json().decode
  text = ffi.string(text)
  local value = decode(text)
  if text:find("null", 1, true) then
    return without(decode("[null]")[1], value)
  end
  return value
end

-- A number if one can hold it, and else a uint64_t.
local function from_id(id)
  return id <= 2 ^ 53 and tonumber(id) or id
end

local function from_list(texts)
  if texts == nil then
    return nil
  end
  local list = {}
  while texts[#list] ~= nil do
    list[#list + 1] = ffi.string(texts[#list])
  end
  return list
end

local function from_spawn(spawn, pose)
  return {
    spawner = from_id(spawn.spawner),
    zone = ffi.string(spawn.zone),
    instance = from_id(spawn.instance),
    kind = ffi.string(spawn.kind),
    x = pose.x, z = pose.z, y = pose.y, facing = pose.facing,
  }
end

-- Callbacks -----------------------------------------------------------------------------------------

local services = setmetatable({}, {__mode = "v"}) -- by the number that is their context
local last_context = 0

-- LuaJIT has few callbacks and never collects one, so all services share these. An error must not
-- unwind through C, so it is kept, and C gets `fallback`.
local function callback(signature, fallback, body)
  return ffi.cast(signature, function(context, first, second)
    local self = services[tonumber(ffi.cast("uintptr_t", context))]
    self.running = self.running + 1
    local ok, answer = pcall(body, self.game, first, second)
    self.running = self.running - 1
    if ok then
      return answer
    end
    self.raised = self.raised or {answer}
    return fallback
  end)
end

local callbacks = {}

callbacks.spawn = callback("uint64_t (*)(void*, const populace_order*, populace_pose*)", 0, function(game, given, pose)
  local order = from_spawn(given, pose)
  order.name = ffi.string(given.name)
  order.appearance = from_json(given.appearance)
  order.state = from_json(given.state)
  order.audience = from_list(given.audience)
  order.restored = given.restored
  order.power = given.power ~= 0 and tonumber(given.power) or nil
  local entity = to_id(game.spawn(order) or 0, "what spawn returns")
  fill_pose(pose, order)
  return entity
end)

callbacks.despawn = callback("void (*)(void*, uint64_t)", nil, function(game, entity)
  game.despawn(from_id(entity))
end)

callbacks.place = callback("bool (*)(void*, const populace_candidate*, populace_pose*)", false,
  function(game, given, pose)
    local candidate = from_spawn(given, pose)
    candidate.job = from_id(given.job)
    local accepted = game.place(candidate)
    fill_pose(pose, candidate)
    return not not accepted
  end)

callbacks.event = callback("void (*)(void*, const populace_event*)", nil, function(game, given)
  local event = from_json(given.json)
  event.entity = event.entity and from_id(given.entity)
  game.event(event)
end)

callbacks.log = callback("void (*)(void*, populace_log_level, const char*)", nil, function(game, level, message)
  game.log(level == 1 and "warning" or "error", ffi.string(message))
end)

-- A service -----------------------------------------------------------------------------------------

local Service = {}
Service.__index = Service

local function handle(self)
  return self.handle or fail("invalid_argument", "the service is closed")
end

local function check(self, status)
  if self.raised and self.running == 0 then
    local raised = self.raised[1]
    self.raised = nil
    error(raised, 0)
  end
  if status ~= 0 then
    fail(ffi.string(C.populace_status_name(status)), ffi.string(C.populace_error(self.handle)))
  end
end

-- For a C function that may run callbacks. LuaJIT aborts the process if compiled code calls one.
local function interpreted(action, ...)
  local status = action(...)
  return status
end
jit.off(interpreted)

local plain_options = {
  world_file = true, world_text = true, store = true, snapshot = true, start = true, events = true, events_after = true,
}

-- `options` has the fields of populace_config. `events` is a list, and `snapshot` a string.
function populace.create(options)
  local self = setmetatable({game = {}, running = 0}, Service)
  last_context = last_context + 1
  services[last_context] = self

  local config = ffi.new("populace_config", {size = ffi.sizeof("populace_config")})
  config.context = ffi.cast("void*", last_context)
  for name, value in pairs(options) do
    if callbacks[name] and type(value) ~= "function" then
      fail("invalid_argument", name .. ": must be a function")
    elseif callbacks[name] then
      self.game[name], config[name] = value, callbacks[name]
    elseif not plain_options[name] then
      fail("invalid_argument", tostring(name) .. ": is no option")
    end
  end
  -- The config holds only pointers, so this keeps what they point to from the collector.
  self.arguments = {
    world_file = to_text(options.world_file, "world_file"),
    world_text = to_json(options.world_text, "world_text"),
    store = to_text(options.store, "store"),
    snapshot = options.snapshot,
    snapshot_size = options.snapshot and #options.snapshot,
    start = options.start and ffi.new("int64_t[1]", options.start),
    events = options.events and to_text(table.concat(options.events, ","), "events"),
    events_after = options.events_after and ffi.new("uint64_t[1]", to_id(options.events_after, "events_after")),
  }
  for name, value in pairs(self.arguments) do
    config[name] = value
  end

  local made = ffi.new("populace_service*[1]")
  local status = interpreted(C.populace_create, config, made)
  self.handle, self.arguments = ffi.gc(made[0], C.populace_destroy), nil
  local ok, raised = pcall(check, self, status)
  if not ok then
    self:close()
    error(raised, 0)
  end
  return self
end

function populace.now()
  return tonumber(C.populace_now())
end

-- A service that is collected is closed too, but until then it holds its state file.
function Service:close()
  if self.handle then
    check(self, C.populace_destroy(self.handle))
    ffi.gc(self.handle, nil)
    self.handle, self.game = nil, nil
  end
end

-- Both arguments are optional.
function Service:poll(now, microseconds)
  now = now or C.populace_now()
  if microseconds then
    check(self, interpreted(C.populace_poll_within, handle(self), now, math.min(microseconds, 2 ^ 53)))
  else
    check(self, interpreted(C.populace_poll, handle(self), now))
  end
end

-- Nil if none is needed.
function Service:next_poll()
  local time = C.populace_next_poll(handle(self))
  return time ~= 0x7fffffffffffffffLL and tonumber(time) or nil
end

-- `defeated` is true unless it is given as false.
function Service:remove_entity(entity, defeated, by)
  check(self, C.populace_remove_entity(handle(self), to_id(entity, "entity"), defeated ~= false, to_text(by, "by")))
end

local scratch_pose = ffi.new("populace_pose")

-- `pose` is {x, z, y, facing} by name, of which the last two are optional.
function Service:update_entity(entity, pose, state)
  entity, state = to_id(entity, "entity"), to_json(state, "state")
  check(self, C.populace_update_entity(handle(self), entity, pose and fill_pose(scratch_pose, pose), state))
end

-- `place` is {x, z, y, zone, instance} by name, of which the last three are optional.
function Service:move_player(player, place)
  check(self, interpreted(C.populace_move_player, handle(self), to_text(player, "player"),
    to_text(place.zone, "zone"), to_id(place.instance or 0, "instance"), fill_pose(scratch_pose, place)))
end

function Service:remove_player(player)
  check(self, interpreted(C.populace_remove_player, handle(self), to_text(player, "player")))
end

local result = ffi.new("const char*[1]")

-- As in command("set_flag", {flag = "war"}), or with the whole command as JSON.
function Service:command(name, fields)
  local command = to_text(name, "command")
  if command and command:find("^[%w_]+$") then
    command = {["do"] = name}
    for key, value in pairs(fields or {}) do
      command[key] = value
    end
  end
  check(self, interpreted(C.populace_command, handle(self), to_json(command, "command"), result))
  return from_json(result[0])
end

function Service:reload(world_file, world_text)
  check(self, interpreted(C.populace_reload, handle(self), to_text(world_file, "world_file"),
    to_json(world_text, "world_text"), result))
  return from_json(result[0])
end

function Service:sync()
  check(self, interpreted(C.populace_sync, handle(self)))
end

function Service:save()
  local snapshot, size = ffi.new("const void*[1]"), ffi.new("size_t[1]")
  check(self, interpreted(C.populace_save, handle(self), snapshot, size))
  return ffi.string(snapshot[0], size[0])
end

return populace
