#include "course/merging/source_merge.hpp"

#include <fmt/format.h>

#include <optional>

#include "course/base/text.hpp"
#include "course/lessons/starter.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

struct Definition {
    std::string signature{};
    std::string body{};

    std::string text() const { return signature + body; }
};

// One owned function in each version of the file. It is empty where there is none.
struct Definitions {
    Definition base{};
    Definition yours{};
    Definition ours{};
};

// While the rest is merged, an owned function is this one statement in all three versions.
std::string placeholder(std::size_t index) {
    return fmt::format("DAYBREAK_OWNED_FUNCTION_{};", index);
}

Definition takeOut(std::string& source, const std::optional<Function>& function,
                   std::size_t index) {
    if (!function) {
        return {};
    }
    Definition definition{std::string(function->signatureIn(source)),
                          std::string(function->bodyIn(source))};
    source.replace(function->begin, function->end - function->begin, placeholder(index));
    return definition;
}

// Their version may have other parameter names, or overloads of their own beside it.
std::optional<Function> findYours(const SourceVersions& versions, const Exercise& exercise) {
    const std::optional<Function> given = exercise.findIn(versions.base);
    return findFunction(versions.yours, exercise.name,
                        given ? given->signatureIn(versions.base) : exercise.parameters);
}

// A TODO that the base lacks counts as the learner's own comment, and so survives.
void keepTodoIfUnsolved(SourceVersions& versions, const Exercise& exercise) {
    const std::optional<Function> given = exercise.findIn(versions.base);
    const std::optional<Function> yours = findYours(versions, exercise);
    if (given && yours && sameCode(given->bodyIn(versions.base), yours->bodyIn(versions.yours))) {
        versions.base = withoutTodo(versions.base, exercise);
    }
}

// Their solutions may need a standard header that ours no longer do.
void keepStandardIncludes(SourceVersions& versions) {
    for (const std::string& line : splitLines(versions.base)) {
        if (line.starts_with("#include <") && !contains(versions.ours, line)) {
            versions.base = replaceAll(versions.base, line + '\n', "");
        }
    }
}

std::string chosenText(OwnedFunction::Fate fate, const Definitions& found) {
    using Fate = OwnedFunction::Fate;
    const bool isUntouched = found.yours.text() == found.base.text();
    if (fate == Fate::TakeOurs || found.yours.body.empty() ||
        (fate == Fate::FollowOurs && isUntouched)) {
        return found.ours.text();
    }
    const bool hasNewSignature =
        !found.ours.body.empty() && !sameCode(found.base.signature, found.ours.signature);
    return fate == Fate::KeepYourBody && hasNewSignature ? found.ours.signature + found.yours.body
                                                         : found.yours.text();
}

// A function that both sides added, or both moved, stands twice, and must be defined only once.
void putBack(Merged& merged, std::size_t index, const std::string& definition) {
    const std::string name = placeholder(index);
    if (const std::size_t first = merged.text.find(name); first != std::string::npos) {
        merged.text.replace(first, name.size(), definition);
        merged.text = replaceAll(merged.text, name, merged.conflicts > 0 ? definition : "");
    }
}

}  // namespace

Merged mergeSource(SourceVersions versions, const std::vector<OwnedFunction>& owned) {
    std::vector<std::string> chosen;
    bool keepsCodeOfYours = false;
    for (const auto& [exercise, fate] : owned) {
        if (fate == OwnedFunction::Fate::KeepYours) {
            keepTodoIfUnsolved(versions, exercise);
        }
        Definitions found;
        found.yours = takeOut(versions.yours, findYours(versions, exercise), chosen.size());
        found.base = takeOut(versions.base, exercise.findIn(versions.base), chosen.size());
        found.ours = takeOut(versions.ours, exercise.findIn(versions.ours), chosen.size());
        chosen.push_back(chosenText(fate, found));
        keepsCodeOfYours = keepsCodeOfYours || !sameCode(chosen.back(), found.ours.text());
    }
    if (keepsCodeOfYours) {
        keepStandardIncludes(versions);
    }

    Merged merged = mergePieces(statementPieces(versions.base), statementPieces(versions.yours),
                                statementPieces(versions.ours));
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        putBack(merged, index, chosen[index]);
    }
    return merged;
}

}  // namespace course
