#include <algorithm>
#include <set>
#include <utility>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/judge/verdict.hpp"
#include "course/source/text_form.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

// The macro's arguments, each made of one or more plain string literals.
std::vector<std::string> stringArguments(std::string_view call) {
    std::vector<std::string> arguments(1);
    for (const Token& token : codeTokens(call)) {
        if (token.text == ")") {
            return arguments;
        }
        if (token.text == ",") {
            arguments.emplace_back();
        } else if (token.text.starts_with('"') && !contains(token.text, "\\")) {
            arguments.back() += token.text.substr(1, token.text.size() - 2);
        } else if (token.text != "(") {
            break;
        }
    }
    return {};
}

void readTags(const std::string& tags, const TestFile& file, LessonTest& test) {
    for (const std::string& piece : split(tags, '[')) {
        const std::string tag = piece.substr(0, piece.rfind(']'));
        if (tag.starts_with("fn:")) {
            test.functions.push_back(tag.substr(3));
        } else if (tag.starts_with("points:")) {
            test.points = parseInteger(tag.substr(7)).value_or(-1);
        }
        if (test.points < 0 || test.points > 10000) {
            throw Error("{}: [{}] should give a whole number of points, up to 10000", file.name,
                        tag);
        }
    }
}

// Only the start of each test is tokenised, since `check` does this for every lesson at each save.
void findTests(TestFile& file) {
    constexpr std::string_view macro = "TEST_CASE";
    const std::string_view source = file.source;
    std::size_t counted = 0;
    std::ptrdiff_t line = 1;
    for (std::size_t at = source.find(macro); at != std::string::npos;
         at = source.find(macro, at + 1)) {
        const std::size_t lineStart = source.rfind('\n', at) + 1;
        if (!trim(source.substr(lineStart, at - lineStart)).empty()) {
            continue;
        }
        line += std::count(source.begin() + std::exchange(counted, at), source.begin() + at, '\n');
        const std::size_t end = source.find('\n', source.find("\")", at));
        const auto arguments = stringArguments(source.substr(at, end - at).substr(macro.size()));
        if (arguments.empty() || arguments.front().empty()) {
            throw Error("{}:{}: write a test as TEST_CASE(\"name\", \"[tags]\"), with no backslash",
                        file.name, line);
        }
        LessonTest test{.lesson = file.lesson,
                        .name = arguments.front(),
                        .place = fmt::format("lessons/{}:{}", file.name, line)};
        const std::string tags = arguments.size() > 1 ? arguments[1] : "";
        readTags(tags, file, test);
        if (test.points > 0 || !contains(tags, "[.slow]")) {
            file.tests.push_back(std::move(test));
        }
    }
}

}  // namespace

std::vector<TestFile> readTestFiles(const fs::path& folder, int first, int last) {
    std::vector<TestFile> files;
    for (const fs::path& path : listFiles(folder)) {
        const std::string name = path.string();
        if (path.extension() != ".cpp" || name.starts_with('.')) {
            continue;
        }
        const auto lesson = parseInteger(name.substr(0, name.find_first_not_of("0123456789")));
        if (!lesson) {
            throw Error("{}: a test file's name starts with its lesson's number, as in 09_more.cpp",
                        (folder / path).string());
        }
        if (*lesson >= first && *lesson <= last) {
            files.push_back({*lesson, name, plainText(readFile(folder / path))});
            findTests(files.back());
        }
    }
    std::stable_sort(files.begin(), files.end(),
                     [](const TestFile& a, const TestFile& b) { return a.lesson < b.lesson; });
    std::set<std::string> names;
    for (const LessonTest& test : testsIn(files)) {
        if (!names.insert(test.name).second) {
            throw Error("two tests in {} are named \"{}\"", folder.string(), test.name);
        }
    }
    return files;
}

std::vector<TestFile> lessonTests(const Course& course, int first, int last) {
    return readTestFiles(course.root() / "tests/lessons", first, last);
}

std::vector<LessonTest> testsIn(const std::vector<TestFile>& files) {
    std::vector<LessonTest> tests;
    for (const TestFile& file : files) {
        tests.insert(tests.end(), file.tests.begin(), file.tests.end());
    }
    return tests;
}

}  // namespace course
