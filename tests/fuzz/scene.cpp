#include "formats/scene.hpp"

#include <cstdlib>

#include "formats/save.hpp"
#include "target.hpp"

namespace {

void readAsScene(std::string_view input) {
    const std::vector<formats::SceneEntry> entries = formats::parseScene(input);
    // The engine trusts that a parent comes before its children.
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries[index].parent >= index) {
            std::abort();
        }
    }
}

void readAsSave(std::string_view input) {
    const formats::ValueMap values = formats::parseSave(input);
    if (formats::parseSave(formats::printSave(values)) != values) {
        std::abort();
    }
}

}  // namespace

void fuzz::read(std::string_view input) {
    for (const auto reader : {readAsScene, readAsSave}) {
        try {
            reader(input);
        } catch (const formats::FormatError&) {
            // Refused.
        } catch (const formats::NewerVersionError&) {
            // Refused.
        }
    }
}
