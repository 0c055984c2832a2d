#include "course/grade/scoring/similarity.hpp"

#include <fmt/format.h>

#include <set>

#include "course/base/text.hpp"
#include "course/judge/digest.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

bool mayBeLocal(const std::vector<Token>& tokens, std::size_t index) {
    static const std::set<std::string_view> keywords{
        "auto",  "bool", "break", "const", "continue", "do",     "double", "else", "false",
        "float", "for",  "if",    "int",   "nullptr",  "return", "switch", "true", "while"};
    const std::string_view before = index > 0 ? tokens[index - 1].text : "";
    const std::string_view after = index + 1 < tokens.size() ? tokens[index + 1].text : "";
    return tokens[index].kind == TokenKind::Word && !keywords.contains(tokens[index].text) &&
           before != "." && before != "->" && before != "::" && after != "::";
}

// Names become numbers, in the order that they first appear.
std::string fingerprintOf(const std::vector<Token>& tokens) {
    std::map<std::string_view, std::size_t> numbers;
    Digest digest;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string_view text = tokens[index].text;
        if (mayBeLocal(tokens, index)) {
            digest.add(fmt::format("${}", numbers.emplace(text, numbers.size()).first->second));
        } else {
            digest.add(text);
        }
    }
    return digest.hex().substr(0, 16);
}

std::string othersIn(const std::vector<const StudentGrade*>& group, const StudentGrade& self) {
    constexpr std::size_t mostNamed = 5;
    std::vector<std::string> ids;
    for (std::size_t index = 0; index < group.size() && ids.size() < mostNamed; ++index) {
        if (group[index] != &self) {
            ids.push_back(group[index]->who.id);
        }
    }
    const std::size_t unnamed = group.size() - 1 - ids.size();
    return join(ids, ", ") + (unnamed > 0 ? fmt::format(" and {} more", unnamed) : "");
}

}  // namespace

std::map<std::string, std::string> fingerprintsOf(const FileSet& sources,
                                                  const std::vector<Exercise>& exercises) {
    std::map<std::string, std::string> fingerprints;
    for (const Exercise& exercise : exercises) {
        const std::string source = contentsOf(sources, exercise.file).value_or("");
        if (const std::optional<Function> function = exercise.findIn(source)) {
            const std::vector<Token> tokens = codeTokens(function->bodyIn(source));
            if (tokens.size() >= shortestComparedFunction) {
                fingerprints[exercise.name + exercise.parameters] = fingerprintOf(tokens);
            }
        }
    }
    return fingerprints;
}

void flagSimilarCode(Gradebook& book) {
    std::map<std::pair<std::string, std::string>, std::vector<const StudentGrade*>> groups;
    for (const StudentGrade& student : book.students) {
        for (const auto& fingerprint : student.fingerprints) {
            groups[fingerprint].push_back(&student);
        }
    }
    for (StudentGrade& student : book.students) {
        student.flags.clear();
        for (const auto& [function, fingerprint] : student.fingerprints) {
            const auto reference = book.referenceFingerprints.find(function);
            const std::vector<const StudentGrade*>& group = groups.at({function, fingerprint});
            if (reference != book.referenceFingerprints.end() && reference->second == fingerprint) {
                student.flags.push_back(function + " is the same as the reference solution");
            } else if (group.size() > 1) {
                student.flags.push_back(fmt::format("{} is the same as that of {}", function,
                                                    othersIn(group, student)));
            }
        }
    }
}

}  // namespace course
