-- The game's Lua conditions and tracks may call any function here.

function bus_tally(count)
  return string.format("%d %s wrecked", count, count == 1 and "bus" or "buses")
end
