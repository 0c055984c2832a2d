#include "formats/scene.hpp"

#include "formats/document/files.hpp"
#include "formats/document/json.hpp"
#include "formats/save.hpp"
#include "formats/saves/tables.hpp"

namespace formats {
namespace {

const std::string& sceneText(const Node& node) {
    if (node.kind != Node::Kind::Text) {
        throw FormatError(quote(node.key) + " must be text, in quotes");
    }
    return node.text;
}

void expectSceneList(const Node& node) {
    if (node.kind != Node::Kind::List) {
        throw FormatError(quote(node.key) + " must be a list, between [ and ]");
    }
}

SceneEntry sceneEntryOf(const Node& object) {
    expectKeys(object, {"prefab", "name", "x", "y", "degrees", "scaleX", "scaleY", "properties",
                        "children"});
    if (const Node* children = object.find("children")) {
        expectSceneList(*children);
    }
    const Node* name = object.find("name");
    return {.prefab = sceneText(object.at("prefab")),
            .name = name ? std::optional(sceneText(*name)) : std::nullopt,
            .x = object.number("x", 0),
            .y = object.number("y", 0),
            .degrees = object.number("degrees", 0),
            .scaleX = object.number("scaleX", 1),
            .scaleY = object.number("scaleY", 1),
            .properties = valuesUnder(object, "properties")};
}

void addSceneEntries(std::span<const Node> objects, std::optional<std::size_t> parent,
                     std::vector<SceneEntry>& entries) {
    const std::string prefix = parent ? entries[*parent].place + "." : "object ";
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const std::string place = prefix + std::to_string(index + 1);
        entries.push_back(within(place, [&] { return sceneEntryOf(objects[index]); }));
        entries.back().place = place;
        entries.back().parent = parent;
        addSceneEntries(objects[index].list("children"), entries.size() - 1, entries);
    }
}

}  // namespace

std::vector<SceneEntry> parseScene(std::string_view text) {
    const Node root = parseJson(text);
    try {
        expectVersion(root, sceneVersion);
    } catch (const NewerVersionError& error) {
        throw FormatError(error.what());
    }
    expectKeys(root, {"version", "objects"});
    expectSceneList(root.at("objects"));
    std::vector<SceneEntry> entries;
    addSceneEntries(root.list("objects"), std::nullopt, entries);
    return entries;
}

std::vector<SceneEntry> readScene(const std::filesystem::path& file) {
    return parseScene(FileReader().read(file));
}

}  // namespace formats
