#include "course/site/sources.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "course/base/text.hpp"
#include "course/site/html.hpp"
#include "course/site/script_data.hpp"
#include "course/source/text_form.hpp"

namespace course {
namespace {

FileSet readFolders(const fs::path& root, const std::vector<std::string>& folders) {
    FileSet files;
    for (const std::string& folder : folders) {
        files.merge(readFileSet(root, folder));
    }
    return files;
}

// A script on a file:// page cannot read other files, so text goes into the data itself.
nlohmann::json storeContents(const fs::path& path, const std::string& bytes, std::size_t number,
                             FileSet& site) {
    if (!isBinary(bytes)) {
        return {{"text", plainText(bytes)}};
    }
    const bool isShown = isPictureFile(path);
    const std::string copy =
        fmt::format("data/{}{}", number, isShown ? path.extension().string() : ".bin");
    site[copy] = bytes;
    return {{isShown ? "picture" : "download", copy}};
}

}  // namespace

std::vector<SourceTree> readSourceTrees(const Course& course, const std::vector<Stage>& stages) {
    std::vector<SourceTree> trees;
    for (const Stage& stage : stages) {
        const std::string label = stage.isDay()     ? fmt::format("Day {}", stage.day)
                                  : stage.isFinal() ? "The finished engine"
                                                    : "Your work";
        trees.push_back({.name = stage.name,
                         .label = label,
                         .folder = stage.folder.lexically_relative(course.root()),
                         .files = readFolders(stage.folder, {"engine", "games"})});
    }
    trees.push_back({.name = "shared",
                     .label = "Platform, formats and tests",
                     .files = readFolders(course.root(), {"shared/platform", "shared/formats",
                                                          "tests/harness", "tests/lessons"})});
    return trees;
}

std::optional<std::string> sourceAddress(const std::vector<SourceTree>& trees,
                                         const fs::path& path) {
    for (const SourceTree& tree : trees) {
        const std::string inside =
            tree.folder.empty() ? path : path.lexically_relative(tree.folder);
        const auto first = tree.files.lower_bound(inside + "/");
        const bool isFolder = first != tree.files.end() && first->first.starts_with(inside + "/");
        if (inside == ".") {
            return "source.html#" + tree.name;
        }
        if (tree.files.contains(inside) || isFolder) {
            return "source.html#" + tree.name + "/" + escapePath(inside);
        }
    }
    return std::nullopt;
}

void addSourceData(const std::vector<SourceTree>& trees, FileSet& site) {
    std::map<std::string_view, std::size_t> numbers;
    nlohmann::json contents = nlohmann::json::array();
    nlohmann::json described = nlohmann::json::array();
    for (const SourceTree& tree : trees) {
        nlohmann::json files = nlohmann::json::object();
        for (const auto& [path, bytes] : tree.files) {
            const auto [entry, isNew] = numbers.emplace(bytes, numbers.size());
            if (isNew) {
                contents.push_back(storeContents(path, bytes, entry->second, site));
            }
            files[path] = entry->second;
        }
        described.push_back({{"name", tree.name},
                             {"label", tree.label},
                             {"lesson", tree.lesson},
                             {"files", files}});
    }
    site["data/sources.js"] =
        scriptDefining("sources", {{"trees", described}, {"contents", contents}});
}

bool isPictureFile(const fs::path& file) {
    static const std::set<std::string> endings{".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"};
    return endings.contains(toLower(file.extension().string()));
}

}  // namespace course
