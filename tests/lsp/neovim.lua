-- Opens a faulty file, picks the first fix from the menu and saves. It prints what the user sees.
-- luacheck: globals vim

local function wait_until(what, condition)
  assert(vim.wait(60000, condition), "timed out before " .. what)
end

vim.cmd.edit(vim.fn.fnameescape(arg[1]))
wait_until("a diagnostic came", function() return #vim.diagnostic.get(0) > 0 end)
for _, shown in ipairs(vim.diagnostic.get(0)) do
  io.write(("%d:%d %s\n"):format(shown.lnum + 1, shown.col, shown.code))
  vim.api.nvim_win_set_cursor(0, { shown.lnum + 1, shown.col })
end

vim.ui.select = function(choices, _, choose)
  io.write(choices[1].action.title, "\n")
  choose(choices[1])
end
vim.lsp.buf.code_action()
wait_until("the diagnostic cleared", function() return #vim.diagnostic.get(0) == 0 end)
io.write("clear\n")
vim.cmd.write()
