#pragma once

#include <filesystem>
#include <string>

#include "formats/atlas.hpp"
#include "formats/map.hpp"
#include "harness/catch.hpp"
#include "platform/temporary_folder.hpp"

namespace formats_tests {

using namespace formats;

// A folder to write files into and read them back from.
class Files {
public:
    std::filesystem::path path(const std::string& name) const { return folder_.path() / name; }
    std::filesystem::path write(const std::string& name, const std::string& text) const;

    Map map(const std::string& text) const { return readMap(write("level.map", text)); }
    Atlas atlas(const std::string& text) const { return readAtlas(write("atlas.json", text)); }

private:
    platform::TemporaryFolder folder_;
};

// A file in tests/formats/examples.
std::filesystem::path example(const std::string& name);

// A 3 by 2 map of 16 by 8 cells, whose one tileset has gids 1 to 12, around the given layers.
std::string tmxWith(const std::string& layers, const std::string& attributes = "");
std::string jsonWith(const std::string& layers);

// Checks that reading the text fails with a message that has the file's name and `cause` in it.
void checkMapRefused(const std::string& text, const std::string& cause);
void checkAtlasRefused(const std::string& text, const std::string& cause);

std::string repeated(const std::string& text, std::size_t times);

}  // namespace formats_tests
