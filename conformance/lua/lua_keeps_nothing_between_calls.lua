local tickets = 0

function next_ticket()
  tickets = tickets + 1
  return tickets
end

function award(points)
  score = score + points
end
