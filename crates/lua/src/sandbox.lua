-- All that a script can reach. What is left out could hold state, tell one run from another, or outlast the step
-- limit: metatables, `pcall`, coroutines, `load`, the garbage collector, files and clocks.
local files, spend, portable_maths = ...

-- The run under way: `game(request, name, …)` asks it for something.
local game

local function read_only(what)
  return function(_, key) error(("%s.%s cannot be changed"):format(what, tostring(key)), 2) end
end

-- Actors and vecs

local actors = setmetatable({}, { __mode = "k" })

local actor_shape = {
  __index = function(actor, name) return game("field", name, actor) end,
  __newindex = function(_, name) error(("`%s` of an actor cannot be written"):format(tostring(name)), 2) end,
  __tostring = function(actor) return actors[actor].name end,
}

local function actor(name, number)
  local handle = setmetatable({}, actor_shape)
  actors[handle] = { name = name, number = number }
  return handle
end

local vec_shape = {}
local function vec(x, y, z) return setmetatable({ x = x, y = y, z = z }, vec_shape) end
function vec_shape.__add(a, b) return vec(a.x + b.x, a.y + b.y, a.z + b.z) end
function vec_shape.__sub(a, b) return vec(a.x - b.x, a.y - b.y, a.z - b.z) end
function vec_shape.__unm(v) return vec(-v.x, -v.y, -v.z) end
function vec_shape.__div(v, n) return vec(v.x / n, v.y / n, v.z / n) end
function vec_shape.__eq(a, b) return a.x == rawget(b, "x") and a.y == rawget(b, "y") and a.z == rawget(b, "z") end
function vec_shape.__tostring(v) return ("(%s, %s, %s)"):format(v.x, v.y, v.z) end
function vec_shape.__mul(a, b)
  if type(a) == "number" then a, b = b, a end
  return vec(a.x * b, a.y * b, a.z * b)
end

local event = setmetatable({}, {
  __index = function(_, name) return game("event", name) end,
  __newindex = read_only("event"),
})

-- Lua's own versions of these depend on addresses or on the clock.

local function show(value)
  local kind = type(value)
  local has_name = getmetatable(value) == actor_shape or getmetatable(value) == vec_shape
  return (kind == "table" or kind == "function") and not has_name and kind or tostring(value)
end

local function less(a, b) return a < b end

local function sort(list, before)
  before = before or less
  local count, from, to, width = #list, list, {}, 1
  while width < count do
    for low = 1, count, 2 * width do
      local middle, high = math.min(low + width, count + 1), math.min(low + 2 * width, count + 1)
      local left, right = low, middle
      for at = low, high - 1 do
        if left < middle and (right >= high or not before(from[right], from[left])) then
          to[at], left = from[left], left + 1
        else
          to[at], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  if from ~= list then table.move(from, 1, count, 1, list) end
end

local function rank(key)
  local kind = type(key)
  if kind == "number" then return 1, key end
  if kind == "string" then return 2, key end
  if kind == "boolean" then return 3, key and 1 or 0 end
  if actors[key] then return 4, actors[key].number end
  error("a table whose keys are tables or functions has no order to go through", 0)
end

local function key_before(a, b)
  local a_kind, a_value = rank(a)
  local b_kind, b_value = rank(b)
  if a_kind ~= b_kind then return a_kind < b_kind end
  return a_value < b_value
end

-- Which keys are compared with which depends on their addresses, so that must cost no steps: they are sorted in C.
local function sorted_keys(of)
  local by_kind = { {}, {}, {}, {} }
  local named = { {}, {}, {}, {} }
  for key in next, of do
    local kind, value = rank(key)
    by_kind[kind][#by_kind[kind] + 1], named[kind][value] = value, key
  end
  local keys = {}
  for kind, values in ipairs(by_kind) do
    table.sort(values)
    for _, value in ipairs(values) do keys[#keys + 1] = named[kind][value] end
  end
  return keys
end

local function sorted_pairs(of)
  local keys, at = sorted_keys(of), 0
  return function()
    repeat at = at + 1 until keys[at] == nil or of[keys[at]] ~= nil
    if keys[at] ~= nil then return keys[at], of[keys[at]] end
  end
end

local function sorted_next(of, after)
  for _, key in ipairs(sorted_keys(of)) do
    if after == nil or key_before(after, key) then return key, of[key] end
  end
end

local function random(low, high)
  local drawn = game("random", "")
  if not low then return drawn end
  if not high then low, high = 1, low end
  if low > high then error("`math.random` was given an empty range", 2) end
  return low + math.floor(drawn * (high - low + 1.0))
end

local format = string.format
function string.format(pattern, ...)
  local values = table.pack(...)
  for at = 1, values.n do
    if type(values[at]) == "table" or type(values[at]) == "function" then values[at] = show(values[at]) end
  end
  return format((pattern:gsub("(%%[-%d]*)(.?)", function(head, kind) return head .. (kind == "p" and "s" or kind) end)),
    table.unpack(values, 1, values.n))
end

-- No step is counted inside a function written in C, so those that can run long pay in advance.

local function charge(library, name, cost)
  local plain = library[name]
  library[name] = function(...)
    spend(cost(...))
    return plain(...)
  end
end

-- The most ways in which a pattern's repeats can share out the text.
local gsub = string.gsub
local function matching(text, pattern)
  local _, repeats = gsub(gsub(pattern, "%%.", ""), "[*+%-?]", "")
  local ways, length = 1.0, #tostring(text)
  for each = 1, repeats + 1 do ways = ways * (length + each) / each end
  return ways * (1 + #tostring(pattern) / 100) / 100
end

for _, name in ipairs { "find", "match", "gmatch", "gsub" } do charge(string, name, matching) end
charge(string, "rep", function(text, count) return count / 100 * (1 + #tostring(text)) end)
charge(table, "move", function(_, first, last) return last * 1.0 - first end)
charge(table, "insert", function(list, ...) return select("#", ...) > 1 and #list / 10 or 0 end)
charge(table, "remove", function(list, at) return at and #list / 10 or 0 end)
charge(table, "concat", function(list) return #list / 10 end)
local function reading(text) return type(text) == "string" and #text / 100 or 0 end
for _, name in ipairs { "len", "offset", "codepoint" } do charge(utf8, name, reading) end
charge(_ENV, "tonumber", reading)
string.dump = nil

-- The standard library as scripts see it.

local function library(name, plain, replaced)
  local functions = setmetatable(replaced or {}, { __index = plain })
  return setmetatable({}, { __index = functions, __newindex = read_only(name) })
end

portable_maths.random, portable_maths.randomseed = random, false

local standard = {
  assert = assert, error = error, ipairs = ipairs, select = select, tonumber = tonumber, type = type,
  next = sorted_next, pairs = sorted_pairs, tostring = show,
  math = library("math", math, portable_maths),
  string = library("string", string),
  table = library("table", table, { sort = sort }),
  utf8 = library("utf8", utf8),
}

-- Globals

-- Runs the game's files, and gives the globals that they define. Their functions see what `globals` does.
local function run_files(globals)
  local defined, is_loading = {}, true
  local own = setmetatable({}, {
    __index = function(_, name)
      if defined[name] ~= nil then return defined[name] end
      if is_loading then return standard[name] end
      return globals[name]
    end,
    __newindex = function(_, name, value)
      if is_loading then defined[name] = value else globals[name] = value end
    end,
  })
  for _, file in ipairs(files) do file(own) end
  is_loading = false
  return defined
end

local function globals_of_a_run()
  local defined
  return setmetatable({}, {
    __index = function(globals, name)
      local role = game("role", name)
      if role == "read" then return game("read", name) end
      if role == "event" then return event end
      if standard[name] then return standard[name] end
      defined = defined or run_files(globals)
      if defined[name] ~= nil then return defined[name] end
      if role == "call" then return function(...) return game("call", name, ...) end end
      error(("there is nothing called `%s` here"):format(name), 2)
    end,
    __newindex = function(_, name, value) game("write", name, value) end,
  })
end

local function run(chunk, asked)
  local outer = game
  local _ <close> = setmetatable({}, { __close = function() game = outer end })
  game = asked
  return (chunk(globals_of_a_run()))
end

return run, { actor = actor, vec = vec_shape }
