#include "course/authoring/scope.hpp"

#include "course/base/error.hpp"

namespace course {

void requireWholeCourse(const Course& course, std::string_view command) {
    if (course.isEdition()) {
        throw Error("{} is not in this edition; it needs the whole course", command);
    }
}

std::vector<Stage> chosenStages(const Course& course, const Arguments& arguments) {
    if (!arguments.has("STAGE")) {
        return course.stages();
    }
    std::vector<Stage> stages = course.range(arguments.text("STAGE"));
    if (stages.front().isWork()) {
        throw Error("work is not one of the course's stages; it is tested by ./course check");
    }
    return stages;
}

}  // namespace course
