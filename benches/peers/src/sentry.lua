-- The sentry, for LuaJIT and Lua 5.4 alike: a table for each agent, and locals for all else.
local sentries = {}
local agents = {}

function sentries.spawn(count)
  for i = 1, count do
    agents[i] = { index = i - 1, state = 0, entered = 0, work = 0 }
  end
end

function sentries.tick(step)
  local agents, quarter = agents, math.floor(step / 4) -- luacheck: ignore agents
  for i = 1, #agents do
    local agent = agents[i]
    local index = agent.index
    local range = (index * 7 + step) % 200 * 0.25
    local health = 100 - (index + quarter) % 100
    local state
    if health < 20 then state = 5
    elseif range < 2 then state = 4
    elseif range < 15 then state = 3
    elseif range < 30 then state = 2
    else state = 1
    end
    if state ~= agent.state then
      agent.state = state
      agent.entered = agent.entered + 1
    end
    agent.work = agent.work + state
  end
end

function sentries.totals()
  local entered, work = 0, 0
  for _, agent in ipairs(agents) do
    entered, work = entered + agent.entered, work + agent.work
  end
  return entered, work
end

return sentries
