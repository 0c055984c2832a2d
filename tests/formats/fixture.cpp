#include "fixture.hpp"

#include <fstream>

namespace formats_tests {
namespace {

template <typename Reading>
void checkRefused(const Reading& read, const std::string& file, const std::string& cause) {
    std::string message = "(it was accepted)";
    try {
        read();
    } catch (const FormatError& error) {
        message = error.what();
    }
    INFO("expected a refusal with: " << cause << "\nand got: " << message);
    CHECK(message.find(file + ": ") != std::string::npos);
    CHECK(message.find(cause) != std::string::npos);
}

}  // namespace

std::filesystem::path Files::write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << text;
    return path(name);
}

std::filesystem::path example(const std::string& name) {
    return std::filesystem::path(DAYBREAK_SOURCE) / "tests/formats/examples" / name;
}

std::string tmxWith(const std::string& layers, const std::string& attributes) {
    return R"(<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="8" )" +
           attributes + R"(>
        <tileset firstgid="1" name="ground" tilewidth="16" tileheight="8" tilecount="12" columns="4">
            <image source="ground.png" width="64" height="24"/>
        </tileset>)" +
           layers + "</map>";
}

std::string jsonWith(const std::string& layers) {
    return R"({"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16,
        "tileheight": 8, "tilesets": [{"firstgid": 1, "name": "ground", "tilewidth": 16,
        "tileheight": 8, "tilecount": 12, "columns": 4, "image": "ground.png"}], "layers": [)" +
           layers + "]}";
}

void checkMapRefused(const std::string& text, const std::string& cause) {
    checkRefused([&] { Files().map(text); }, "level.map", cause);
}

void checkAtlasRefused(const std::string& text, const std::string& cause) {
    checkRefused([&] { Files().atlas(text); }, "atlas.json", cause);
}

std::string repeated(const std::string& text, std::size_t times) {
    std::string whole;
    for (std::size_t count = 0; count < times; ++count) {
        whole += text;
    }
    return whole;
}

}  // namespace formats_tests
