#include "course/learning/kept_starter.hpp"

#include "course/lessons/starter.hpp"
#include "course/merging/packed_files.hpp"

namespace course {

std::string packStarter(int day, const FileSet& given, const FileSet& work) {
    FileSet merged;
    for (const auto& [path, contents] : work) {
        if (given.contains(path) && given.at(path) != contents) {
            merged[path] = contents;
        }
    }
    return packFiles({{"day " + std::to_string(day), given}, {"merged", merged}});
}

KeptStarter keptStarter(const Course& course, int day) {
    const fs::path file = course.work().folder / keptStarterName;
    PackedFiles kept = fs::exists(file) ? unpackFiles(file) : PackedFiles();
    const auto given = kept.find("day " + std::to_string(day));
    if (given == kept.end()) {
        return {starterFiles(course, day)};
    }
    return {given->second, kept["merged"]};
}

}  // namespace course
