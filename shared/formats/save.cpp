#include "formats/save.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <nlohmann/json.hpp>

#include "formats/document/files.hpp"
#include "formats/document/json.hpp"
#include "formats/saves/tables.hpp"

namespace formats {

ValueMap parseSave(std::string_view text) {
    const Node root = parseJson(text);
    expectVersion(root, saveVersion);
    expectKeys(root, {"version", "values"});
    return valuesUnder(root, "values");
}

ValueMap readSave(const std::filesystem::path& file) {
    // A save that cannot be opened today may be perfectly good, so that is another kind of error.
    if (!std::ifstream(file)) {
        throw std::system_error(errno, std::generic_category(), "cannot open it");
    }
    return parseSave(FileReader().read(file));
}

std::string printSave(const ValueMap& values) {
    nlohmann::json table = nlohmann::json::object();
    for (const auto& entry : values) {
        std::visit([&](const auto& value) { table[entry.first] = value; }, entry.second);
    }
    const nlohmann::json root{{"version", saveVersion}, {"values", std::move(table)}};
    std::string text = root.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';

    Allowance(limits::fileBytes, "bytes").spend(text.size());
    const ValueMap readBack = parseSave(text);
    for (const auto& [name, value] : values) {
        const auto found = readBack.find(name);
        if (found == readBack.end() || found->second != value) {
            throw FormatError(quote(name) + " is NaN, infinite or not UTF-8");
        }
    }
    return text;
}

}  // namespace formats
