#include "course/site/libraries.hpp"

#include <fmt/format.h>

#include "course/base/process.hpp"
#include "course/site/layout.hpp"

namespace course {
namespace {

struct SiteLibrary {
    std::string name{};
    std::string package{};
    std::vector<std::string> files{};
};

fs::path installLibraries(const Course& course) {
    const fs::path folder = course.buildFolder() / "site-libraries";
    fs::create_directories(folder);
    const FileLock lock(folder / "lock");
    const std::string versions = readFile(siteSourceFolder() / "package-lock.json");
    const fs::path installed = folder / "node_modules/installed-versions";
    if (!fs::exists(installed) || readFile(installed) != versions) {
        fmt::print(stderr, "Installing the site's libraries with npm, into {}\n", folder.string());
        writeFile(folder / "package.json", readFile(siteSourceFolder() / "package.json"));
        writeFile(folder / "package-lock.json", versions);
        runChecked({"npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"},
                   {.folder = folder});
        writeFile(installed, versions);
    }
    return folder / "node_modules";
}

}  // namespace

FileSet siteLibraries(const Course& course) {
    const std::vector<SiteLibrary> libraries{
        {"katex", "katex", {"dist/katex.min.js", "dist/katex.min.css", "LICENSE"}},
        {"highlight", "@highlightjs/cdn-assets", {"highlight.min.js", "LICENSE"}},
        {"diff", "diff", {"dist/diff.min.js", "LICENSE"}},
        {"diff2html",
         "diff2html",
         {"bundles/js/diff2html-ui-base.min.js", "bundles/css/diff2html.min.css", "LICENSE.md"}},
        {"minisearch", "minisearch", {"dist/umd/index.js", "LICENSE.txt"}},
    };
    const fs::path packages = installLibraries(course);
    FileSet files;
    for (const SiteLibrary& library : libraries) {
        for (const fs::path file : library.files) {
            files[fs::path("libraries") / library.name / file.filename()] =
                readFile(packages / library.package / file);
        }
    }
    for (const fs::path& font : listFiles(packages / "katex/dist/fonts")) {
        if (font.extension() == ".woff2") {
            files["libraries/katex/fonts" / font] = readFile(packages / "katex/dist/fonts" / font);
        }
    }
    return files;
}

}  // namespace course
