#include "course/merging/packed_files.hpp"

#include <nlohmann/json.hpp>

#include "course/base/error.hpp"

namespace course {
namespace {

constexpr int packVersion = 1;

}  // namespace

std::string packFiles(const PackedFiles& sets) {
    nlohmann::json pack{{"version", packVersion}, {"sets", nlohmann::json::object()}};
    for (const auto& [name, files] : sets) {
        nlohmann::json& set = pack["sets"][name] = nlohmann::json::object();
        for (const auto& [path, contents] : files) {
            set[path] = nlohmann::json::binary({contents.begin(), contents.end()});
        }
    }
    std::string bytes;
    nlohmann::json::to_cbor(pack, bytes);
    return bytes;
}

PackedFiles unpackFiles(const fs::path& file) {
    try {
        const nlohmann::json pack = nlohmann::json::from_cbor(readFile(file));
        if (pack.at("version") != packVersion) {
            throw Error("it is from another version of the course");
        }
        PackedFiles sets;
        for (const auto& set : pack.at("sets").items()) {
            FileSet& files = sets[set.key()];
            for (const auto& entry : set.value().items()) {
                const auto& bytes = entry.value().get_binary();
                files[entry.key()].assign(bytes.begin(), bytes.end());
            }
        }
        return sets;
    } catch (const std::exception& error) {
        throw Error("cannot read {}: {}; delete it and try again", file.string(), error.what());
    }
}

}  // namespace course
