-- The scenes of scenes.cpp, each in the way that LÖVE draws it fastest.
local graphics = love.graphics

---@class Scene
---@field update fun(seconds: number)
---@field draw fun()
---@field count fun(): number

---@class Actor
---@field x number
---@field y number
---@field dx number
---@field dy number
---@field angle number
---@field spin number
---@field sides integer
---@field radius number
---@field red number
---@field green number
---@field blue number

---@return Actor[]
local function readActors()
    ---@type Actor[]
    local actors = {}
    for line in io.lines("actors.txt") do
        ---@type number[]
        local n = {}
        for word in string.gmatch(line, "%S+") do
            n[#n + 1] = tonumber(word)
        end
        actors[#actors + 1] = {
            x = n[1], y = n[2], dx = n[3], dy = n[4], angle = 0, spin = n[5],
            sides = math.floor(n[6]), radius = n[7],
            red = n[8] / 255, green = n[9] / 255, blue = n[10] / 255,
        }
    end
    return actors
end

-- LÖVE's own file system sees only the game's folder.
---@param name string
---@return love.FileData
local function readFile(name)
    local file = assert(io.open(name, "rb"))
    local data = love.filesystem.newFileData(file:read("*a"), name)
    file:close()
    return data
end

---@param actors Actor[]
---@param seconds number
local function drift(actors, seconds)
    for _, actor in ipairs(actors) do
        actor.x = actor.x + actor.dx * seconds
        actor.y = actor.y + actor.dy * seconds
        actor.angle = actor.angle + actor.spin * seconds
    end
end

-- Corners are turned in compiled Lua, so that each polygon is two calls, which LÖVE batches.
---@return Scene
local function polygons()
    local actors = readActors()
    ---@type number[][], number[][]
    local units, placed = {}, {}
    for sides = 3, 8 do
        units[sides], placed[sides] = {}, {}
        for corner = 0, sides - 1 do
            table.insert(units[sides], math.cos(2 * math.pi * corner / sides))
            table.insert(units[sides], math.sin(2 * math.pi * corner / sides))
        end
    end
    local function draw()
        for _, actor in ipairs(actors) do
            local unit, points = units[actor.sides], placed[actor.sides]
            local cosine = math.cos(actor.angle) * actor.radius
            local sine = math.sin(actor.angle) * actor.radius
            for index = 1, #unit, 2 do
                points[index] = actor.x + unit[index] * cosine - unit[index + 1] * sine
                points[index + 1] = actor.y + unit[index] * sine + unit[index + 1] * cosine
            end
            graphics.setColor(actor.red, actor.green, actor.blue)
            graphics.polygon("fill", points)
        end
    end
    return {
        update = function(seconds) drift(actors, seconds) end,
        draw = draw,
        count = function() return #actors end,
    }
end

---@return Scene
local function sprites()
    local actors = readActors()
    local sheet = graphics.newImage(readFile("sheet.png"))
    sheet:setFilter("nearest", "nearest")
    local batch = graphics.newSpriteBatch(sheet, #actors, "stream")
    ---@type love.Quad[]
    local quads = {}
    for index = 0, 7 do
        quads[index] = graphics.newQuad(16 * index, 0, 16, 16, 128, 16)
    end
    ---@type number, number
    local clock, shownAt = 0, 0
    local function draw()
        batch:clear()
        for _, actor in ipairs(actors) do
            local quad = quads[math.floor(shownAt * 2 * actor.radius) % 8]
            batch:add(quad, math.floor(actor.x - 7.5), math.floor(actor.y - 7.5))
        end
        graphics.draw(batch)
    end
    return {
        update = function(seconds)
            drift(actors, seconds)
            shownAt, clock = clock, clock + seconds
        end,
        draw = draw,
        count = function() return batch:getCount() end,
    }
end

---@return Scene
local function labels()
    local actors = readActors()
    ---@diagnostic disable-next-line: param-type-mismatch -- the checker does not know this form
    local font = graphics.newFont(readFile("font.ttf"), 16, "none")
    local lift = font:getAscent() - 13 -- to put the baseline where ours is
    graphics.setFont(font)
    local frame = 0
    local function draw()
        for index, actor in ipairs(actors) do
            graphics.setColor(actor.red, actor.green, actor.blue)
            graphics.print("Score " .. 1000000 + 7919 * index + frame,
                math.floor(actor.x), math.floor(actor.y) - lift)
        end
    end
    return {
        update = function() frame = frame + 1 end,
        draw = draw,
        count = function() return #actors end,
    }
end

---@return Scene
local function particles()
    local dot = love.image.newImageData(1, 1)
    dot:setPixel(0, 0, 1, 1, 1, 1)
    local texture = graphics.newImage(dot)
    texture:setFilter("nearest", "nearest")
    local system = graphics.newParticleSystem(texture, 110000)
    system:setEmissionRate(50000)
    system:setParticleLifetime(2, 2)
    system:setSpread(2 * math.pi)
    system:setSpeed(60, 175)
    system:setSizes(4, 2)
    system:setColors(1, 0.8, 0.2, 1, 1, 0.2, 0.4, 0.25)
    return {
        update = function(seconds) system:update(seconds) end,
        draw = function() graphics.draw(system, 640, 360) end,
        count = function() return system:getCount() end,
    }
end

---@type table<string, fun(): Scene>
return { polygons = polygons, sprites = sprites, labels = labels, particles = particles }
