#include "fixture.hpp"
#include "formats/document/json.hpp"
#include "formats/limits.hpp"

namespace formats_tests {
namespace {

std::string tmxWithData(const std::string& attributes, const std::string& data) {
    return tmxWith(R"(<layer name="floor" width="3" height="2"><data )" + attributes + ">" + data +
                   "</data></layer>");
}

// Six gids, packed by zlib.
const std::string sixGids = "eJxjZIAANgaGBhDNDMQ8QAwAB1gAlw==";

}  // namespace

TEST_CASE("other orientations are refused by name", "[refusals]") {
    for (const std::string name : {"isometric", "staggered", "hexagonal"}) {
        checkMapRefused("<map orientation='" + name + "'/>",
                        '"' + name + "\", and only orthogonal");
    }
}

TEST_CASE("a file that is no map says so", "[refusals]") {
    checkMapRefused("", "not valid JSON");
    checkMapRefused("<map>\n<layer>\n</map>", "not valid XML: line 3");
    checkMapRefused("<tileset name='a'/>", "not a Tiled map");
    CHECK_THROWS_AS(readMap(example("absent.tmx")), FormatError);
    CHECK_THROWS_AS(readMap(example("parts")), FormatError);
}

TEST_CASE("damaged cells are refused with their layer", "[refusals]") {
    checkMapRefused(tmxWithData("encoding='csv'", "1,2,3"), R"(layer "floor": it has 3 cells)");
    checkMapRefused(tmxWithData("encoding='csv'", "1,2,3,4,5,6,7"), "more cells than its size");
    checkMapRefused(tmxWithData("encoding='csv'", "1,2,-3,4,5,6"), R"("-3" is not a tile's)");
    checkMapRefused(tmxWithData("encoding='csv'", "1,2,3,4,13,6"), "cell (1, 1): tile 13 is in no");
    checkMapRefused(tmxWithData("encoding='base64'", "AQ!A"), "not base64");
    checkMapRefused(tmxWithData("encoding='base64' compression='zlib'", "AAAA"), "damaged");
    checkMapRefused(tmxWithData("encoding='base64' compression='zstd'", "AAAA"), "damaged");
    checkMapRefused(tmxWithData("encoding='base64' compression='lzma'", ""), R"(be "lzma")");
    checkMapRefused(jsonWith(R"({"width": 1, "height": 1, "data": [1.5]})"), R"("1.5" is not)");
    checkMapRefused(
        tmxWithData("encoding='csv'", repeated("<chunk width='1' height='1'>1</chunk>", 2)),
        "cell (0, 0) is in two chunks");
}

TEST_CASE("bad values are refused with their place", "[refusals]") {
    checkMapRefused(tmxWith("<group name='g'><imagelayer name='i' opacity='0,5'/></group>"),
                    R"(layer "g": layer "i": "opacity" must be a number, not "0,5")");
    checkMapRefused(tmxWith("<objectgroup><object id='4' x='nan'/></objectgroup>"),
                    R"(object "4": "x" must be a number)");
    checkMapRefused(tmxWith("", "backgroundcolor='red'"), "must be #RRGGBB or #AARRGGBB");
}

TEST_CASE("a missing tileset or template is named", "[refusals]") {
    checkMapRefused(tmxWith("<tileset firstgid='50' source='gone.tsx'/>"), "gone.tsx: cannot read");
    checkMapRefused(tmxWith("<objectgroup><object template='gone.tx'/></objectgroup>"),
                    "gone.tx: cannot read");
}

TEST_CASE("a map that names itself as a part does not loop", "[refusals]") {
    checkMapRefused(tmxWith("<tileset firstgid='50' source='level.map'/>"), "is missing");
    checkMapRefused(tmxWith("<objectgroup><object template='level.map'/></objectgroup>"),
                    "is missing");
}

TEST_CASE("a layer past the limit is refused before its data is unpacked", "[limits]") {
    checkMapRefused(jsonWith(R"({"width": 1000000, "height": 1000000, "encoding": "base64",
                                 "compression": "zlib", "data": ")" +
                             sixGids + "\"}"),
                    "limit of 16777216 cells");
}

TEST_CASE("packed data cannot unpack to more than its layer holds", "[limits]") {
    checkMapRefused(jsonWith(R"({"width": 2, "height": 2, "encoding": "base64",
                                 "compression": "zlib", "data": ")" +
                             sixGids + "\"}"),
                    "holds more than its size");
}

TEST_CASE("deep nesting is refused", "[limits]") {
    checkMapRefused(repeated("[", 100'000), "limit of 64 levels");
    checkMapRefused(tmxWith(repeated("<group>", 20'000) + repeated("</group>", 20'000)),
                    "limit of 64 levels");
    CHECK(parseJson(repeated("[", 64) + repeated("]", 64)).children.size() == 1);
}

TEST_CASE("a huge file is refused unread", "[limits]") {
    const Files files;
    std::filesystem::resize_file(files.write("huge.tmx", ""), limits::fileBytes + 1);
    REQUIRE_THROWS_WITH(
        readMap(files.path("huge.tmx")),
        files.path("huge.tmx").string() + ": it is past the limit of 67108864 bytes");
}

TEST_CASE("too many XML values are refused unparsed", "[limits]") {
    checkMapRefused(std::string(limits::values + 1, '<'), "limit of 2000000 values");
}

TEST_CASE("a small template cannot be multiplied into gigabytes", "[limits]") {
    const Files files;
    files.write("big.tx",
                "<template><object name='" + std::string(1 << 20, 'a') + "'/></template>");
    const std::string objects = repeated("<object template='big.tx'/>", 200);
    CHECK_THROWS_AS(files.map(tmxWith("<objectgroup>" + objects + "</objectgroup>")), FormatError);
}

TEST_CASE("outside a map a list called data is an ordinary list", "[json]") {
    CHECK(parseJson(R"({"data": [4, 5]})").list("data").size() == 2);
}

}  // namespace formats_tests
