---@param settings { window: table|false, modules: table<string, boolean> }
function love.conf(settings)
    settings.window = false -- main.lua opens it, once it knows the smoothing
    settings.modules.audio = false
    settings.modules.joystick = false
end
