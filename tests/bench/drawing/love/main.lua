-- LÖVE's side of the drawing benchmarks. From a folder that love_peer.cpp has prepared:
--     love THIS_FOLDER SCENE UPDATES_BEFORE FRAMES draw|update SAMPLES
-- prints the processor seconds of a frame, the number of things and LÖVE's version, and writes
-- frame.png.
local scenes = require("scenes")

---@type number
local tick = 1 / 60

---@param scene Scene
local function show(scene)
    love.event.pump()
    love.graphics.clear(0, 0, 0, 1)
    scene.draw()
    love.graphics.present()
end

---@param picture love.ImageData
local function savePicture(picture)
    local file = assert(io.open("frame.png", "wb"))
    file:write(picture:encode("png"):getString())
    file:close()
end

---@param frames integer
---@param frame fun()
---@return number
local function secondsPerFrame(frames, frame)
    frame()
    local start = os.clock()
    for _ = 1, frames do
        frame()
    end
    return (os.clock() - start) / frames
end

---@return fun(): integer
function love.run()
    local samples = tonumber(arg[6], 10)
    love.window.setMode(1280, 720, { msaa = samples })
    love.window.setVSync(0)
    local _, _, mode = love.window.getMode()
    assert(mode.msaa == samples, "LÖVE did not get the smoothing that it asked for")

    local scene = scenes[arg[2]]()
    for _ = 1, tonumber(arg[3], 10) do
        scene.update(tick)
    end
    local seconds = secondsPerFrame(tonumber(arg[4], 10), function()
        scene.update(tick)
        if arg[5] == "draw" then
            show(scene)
        end
    end)
    love.graphics.captureScreenshot(savePicture)
    show(scene)

    local major, minor = love.getVersion()
    print(seconds, scene.count(), major .. "." .. minor)
    return function() return 0 end
end

-- LÖVE's own handler would wait for ever with the message in a window.
---@param message string
function love.errorhandler(message)
    io.stderr:write(message, "\n")
    os.exit(1)
end
