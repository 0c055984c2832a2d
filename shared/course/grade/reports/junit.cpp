#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "course/grade/reports/reports.hpp"

namespace course {
namespace {

void addCase(pugi::xml_node suite, const std::string& group, const std::string& name,
             const char* problem, const std::string& type, const std::string& details) {
    pugi::xml_node testCase = suite.append_child("testcase");
    testCase.append_attribute("classname") = group.c_str();
    testCase.append_attribute("name") = name.c_str();
    if (problem != nullptr) {
        pugi::xml_node node = testCase.append_child(problem);
        node.append_attribute("message") = type.c_str();
        node.text() = details.c_str();
    }
}

// A suite for each student, written out at once so that a large class is never all in memory twice.
void writeSuite(const StudentGrade& student, std::ostream& stream) {
    pugi::xml_document document;
    pugi::xml_node suite = document.append_child("testsuite");
    suite.append_attribute("name") = student.who.id.c_str();
    if (student.status != Status::Graded) {
        addCase(suite, student.who.id, "the submission can be graded", "error",
                statusName(student.status), student.reason);
    }
    for (const std::vector<GradedTest>* tests : {&student.tests, &student.broken}) {
        for (const GradedTest& test : *tests) {
            addCase(suite, fmt::format("{}.day{:02}", student.who.id, test.lesson), test.name,
                    test.supplied   ? "skipped"
                    : test.passed() ? nullptr
                                    : "failure",
                    test.supplied ? "supplied" : test.verdict, test.message);
        }
    }
    for (const auto& [attribute, path] : {std::pair{"tests", "testcase"},
                                          {"failures", "testcase/failure"},
                                          {"errors", "testcase/error"},
                                          {"skipped", "testcase/skipped"}}) {
        suite.append_attribute(attribute) = suite.select_nodes(path).size();
    }
    suite.print(stream, "  ", pugi::format_default, pugi::encoding_utf8, 1);
}

}  // namespace

std::string junitXml(const Gradebook& book) {
    std::ostringstream stream;
    stream << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
    for (const StudentGrade& student : book.students) {
        writeSuite(student, stream);
    }
    stream << "</testsuites>\n";
    return std::move(stream).str();
}

}  // namespace course
