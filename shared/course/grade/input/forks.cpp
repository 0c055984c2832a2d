// Telling whose a fork is from its name.
#include <map>
#include <set>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/grade/input/roster.hpp"

namespace course {
namespace {

std::string forkName(const std::string& fork) {
    std::string name = isGitUrl(fork) ? fork : fs::absolute(fork).lexically_normal().string();
    name.erase(name.find_last_not_of('/') + 1);
    name.erase(0, name.find_last_of("/:") + 1);
    if (toLower(name).ends_with(".zip") || name.ends_with(".git")) {
        name.resize(name.size() - 4);
    }
    return replaceAll(printable(name), "\n", " ");
}

// Most students' repositories have the course's name, and differ in their owner.
std::string ownerName(const std::string& url) {
    return forkName(url.substr(0, url.rfind('/', url.find_last_not_of('/'))));
}

// What a fork's name may say of its owner, most telling first.
std::vector<std::string> cluesIn(const std::string& fork) {
    const std::string name = toLower(forkName(fork));
    std::vector<std::string> clues{name};
    // Moodle: "Ada Lovelace_1234_assignsubmission_file". Canvas: "lovelaceada_LATE_4711_99_work".
    const std::vector<std::string> parts = split(replaceAll(name, "_late_", "_"), '_');
    if (parts.size() > 2 && contains(name, "_assignsubmission_")) {
        clues.insert(clues.end(), {"participant " + parts[1], "name:" + parts[0]});
    } else if (parts.size() > 2) {
        clues.push_back("canvas:" + parts[1]);
    }
    // A classroom: "assignment-ada-l".
    for (std::size_t dash = name.find('-'); dash != std::string::npos;
         dash = name.find('-', dash + 1)) {
        clues.push_back(name.substr(dash + 1));
    }
    if (isGitUrl(fork)) {
        clues.push_back(toLower(ownerName(fork)));
    }
    return clues;
}

std::string describe(const Student& student) {
    return student.who.name.empty() ? student.listedAt
                                    : fmt::format("{} ({})", student.who.name, student.listedAt);
}

}  // namespace

bool isGitUrl(const std::string& source) {
    std::error_code unreadable;
    return source.find(':') < source.find('/') && !fs::exists(source, unreadable);
}

std::vector<Student> studentsOfForks(const std::vector<std::string>& forks) {
    std::map<std::string, int> uses;
    for (const std::string& fork : forks) {
        ++uses[forkName(fork)];
    }
    std::vector<Student> students;
    for (const std::string& fork : forks) {
        const bool byOwner = isGitUrl(fork) && uses[forkName(fork)] > 1;
        students.push_back({.who = {.id = byOwner ? ownerName(fork) : forkName(fork)},
                            .listedAt = fork,
                            .source = fork});
    }
    return students;
}

void assignForks(std::vector<Student>& students, const std::vector<std::string>& forks) {
    std::map<std::string, std::set<Student*>> owners;
    for (Student& student : students) {
        const Identity& who = student.who;
        for (const std::string& clue : {who.id, who.login, who.email, who.number,
                                        "name:" + who.name, "canvas:" + who.canvasId}) {
            if (!clue.empty() && !clue.ends_with(':')) {
                owners[toLower(clue)].insert(&student);
            }
        }
    }
    for (const std::string& fork : forks) {
        const std::vector<std::string> clues = cluesIn(fork);
        const auto clue = std::find_if(clues.begin(), clues.end(), [&](const std::string& each) {
            return owners.contains(each);
        });
        if (clue == clues.end()) {
            throw Error(
                "{} is nobody's in the roster; rename it to a student's id, or leave it out", fork);
        }
        Student& owner = **owners.at(*clue).begin();
        if (owners.at(*clue).size() > 1) {
            throw Error("{} could be the work of {} or of {}; rename it to the student's id", fork,
                        describe(owner), describe(**owners.at(*clue).rbegin()));
        }
        if (!owner.source.empty()) {
            throw Error("{} has two submissions, {} and {}; leave one out", owner.who.id,
                        owner.source, fork);
        }
        owner.source = fork;
    }
}

void requireDistinctIds(const std::vector<Student>& students) {
    std::map<std::string, const Student*> seen;
    for (const Student& student : students) {
        const auto [first, isNew] = seen.emplace(toLower(student.who.id), &student);
        if (!isNew) {
            throw Error("two students have the id '{}': {} and {}", student.who.id,
                        describe(*first->second), describe(student));
        }
    }
}

}  // namespace course
