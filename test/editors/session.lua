-- Types a house rule into a second Neovim, key by key, and prints what was seen as JSON.
local editor = vim.fn.jobstart({ "nvim", "--embed", "--headless", "-n", "-i", "NONE", "-u", "init.lua", "house/ruleset.yaml" }, { rpc = true })

local function ask(code)
  return vim.rpcrequest(editor, "nvim_exec_lua", code, {})
end

local function await(condition)
  assert(vim.wait(60000, function() return ask("return " .. condition) == true end, 20), "Never true: " .. condition)
end

local function press(keys)
  vim.rpcrequest(editor, "nvim_input", keys)
end

local function type_in(text)
  for key in text:gmatch(".") do
    press(key == "\n" and "<CR>" or key)
    vim.wait(15)
  end
end

local function line()
  return ask("return vim.api.nvim_get_current_line()")
end

local ERRORS = "vim.diagnostic.get(0, { severity = { min = vim.diagnostic.severity.WARN } })"
local seen = {}

await("#vim.lsp.get_clients({ bufnr = 0 }) == 1")
ask([[
  vim.cmd("setlocal indentexpr= noautoindent")
  vim.o.completeopt = "menuone,noselect"
  vim.ui.select = function(items, _, choose) choose(items[1], 1) end
  vim.ui.input = function(_, answer) answer("squall_dc") end
]])

type_in("iid: house\ntitle: House\nextends: d20-aerial\nchange:\n  constants.stall_d")
press("<C-x><C-o>")
await("vim.fn.pumvisible() == 1")
press("<C-n><C-y>")
seen.completed = line()

type_in("\nconstants:\n  gust_dc: 16\nrules:\n  gust:\n    text: Beat {{ gust_dc }}.\n    formula: d20 >= gust_cd")
press("<Esc>")
await("vim.iter(" .. ERRORS .. "):any(function(each) return each.message:find('gust_cd') ~= nil end)")
seen.message = ask("return " .. ERRORS .. "[1].message")

press("gra")
await("vim.api.nvim_get_current_line():find('gust_cd') == nil")
seen.fixed = line()
press("5G$")
press("a<BS><BS>22<Esc>")
await("#" .. ERRORS .. " == 0")

press("9G0wK")
await("vim.b.lsp_floating_preview ~= nil")
seen.hover = ask("return vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, -1, true)")

press("7G0wgrn")
await("vim.api.nvim_get_current_line():find('squall_dc') ~= nil")
-- The second rename comes before the PO file is saved.
ask("vim.ui.input = function(_, answer) answer('gale_dc') end")
press("grn")
await("vim.api.nvim_get_current_line():find('gale_dc') ~= nil")
press(":wall<CR>")

press("5G0f.l:lua vim.lsp.buf.definition()<CR>")
await("vim.api.nvim_buf_get_name(0):find('d20%-aerial') ~= nil")
seen.definition = line()

io.stdout:write(vim.json.encode(seen))
vim.rpcnotify(editor, "nvim_command", "qall!")
vim.fn.jobwait({ editor }, 5000)
