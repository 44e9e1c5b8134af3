-- Edits a new game in a real Neovim, which is set up by the lines in the manual: `cargo xtask bindings neovim`.
-- luacheck: globals vim

local manual = table.concat(vim.fn.readfile("docs/editors.md"), "\n")
assert(load(manual:match("```lua\n(.-)```")))()
vim.cmd("filetype plugin on")

local function eventually(what, holds)
  assert(vim.wait(60000, holds), "never: " .. what)
end

local function line()
  return vim.api.nvim_get_current_line()
end

local function put_cursor_on(word)
  assert(vim.fn.search(word, "w") > 0, word)
end

local game = vim.fn.tempname() .. "/caf\u{e9} game"
assert(vim.system({ "fight", "new", game }):wait().code == 0)
vim.cmd.edit(vim.fn.fnameescape(game .. "/thief.fight"))
eventually("the server starts", function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)

-- An error is marked in the right place behind an accent and an emoji, and its quick fix mends it.
put_cursor_on("whoosh")
vim.api.nvim_set_current_line('      sound("\u{e9}\u{1f48e}"); log("{sped}")')
eventually("the error is shown", function() return #vim.diagnostic.get(0) == 1 end)
local problem = vim.diagnostic.get(0)[1]
assert(line():sub(problem.col + 1, problem.end_col) == "sped", vim.inspect(problem))
put_cursor_on("sped")
vim.lsp.buf.code_action({ apply = true })
eventually("the fix is made", function() return line():find("{speed}") and #vim.diagnostic.get(0) == 0 end)

local function ask(method)
  local position = vim.lsp.util.make_position_params(0, "utf-16")
  return select(2, next(vim.lsp.buf_request_sync(0, method, position, 60000))).result
end
assert(ask("textDocument/hover").contents.value:find("Metres a second"))
eventually("names have colours", function() return #(vim.lsp.semantic_tokens.get_at_pos() or {}) > 0 end)

vim.lsp.buf.definition()
eventually("the cursor is at the definition", function() return line() == "  let speed = 4" end)
vim.api.nvim_set_current_line("let   speed=4")
vim.lsp.buf.format({ timeout_ms = 60000 })
assert(vim.fn.search("^  let speed = 4$", "w") > 0, "the text is not formatted")

-- A rename reaches a file that is not open, and leaves a game that passes its tests.
put_cursor_on("Thief")
vim.lsp.buf.rename("Burglar")
eventually("the actor is renamed", function() return line() == "actor Burglar {" end)
vim.cmd("silent wall")
assert(table.concat(vim.fn.readfile(game .. "/rules.fight")):find("spawn Burglar"))
assert(vim.system({ "fight", "test", game }):wait().code == 0)
print("Neovim " .. tostring(vim.version()) .. " edited a game\n")
