#include "course/base/text.hpp"
#include "course/merging/merge.hpp"
#include "course/source/functions.hpp"
#include "course/source/tokens.hpp"
#include "harness/catch.hpp"

namespace course {
namespace {

std::string functionNamesIn(std::string_view source) {
    std::vector<std::string> names;
    for (const Function& function : findFunctions(source)) {
        names.push_back(function.fullName);
    }
    return join(names, " ");
}

Merged mergeStatements(std::string_view base, std::string_view yours, std::string_view ours) {
    return mergePieces(statementPieces(base), statementPieces(yours), statementPieces(ours));
}

}  // namespace

TEST_CASE("Functions are found in namespaces and classes and declarations are not") {
    CHECK(functionNamesIn(R"(
        namespace a::b {
        int declared(int);
        enum class E { X, Y };
        const auto lambda = [](int x) { return x; };
        struct S : Base<int> {
            S() : first{1}, second(2) {}
            ~S() {}
            bool operator()(int) const { return true; }
            int member{3};
        private:
            template <typename T> auto get() -> T { return {}; }
        };
        std::optional<int> Box<T>::open(Options options = {.a = 1}) { return 1; }
        bool operator<(S, S) { return false; }
        })") ==
          "a::b::S::S a::b::S::~S a::b::S::operator() a::b::S::get a::b::Box::open "
          "a::b::operator<");
}

TEST_CASE("Braces in comments and literals do not end a function") {
    const std::string source =
        "int f() { /* } */ auto s = \"}\\\"}\"; auto r = R\"x(})\")x\";\n"
        "char c = '}'; int n = 1'000; // }\n return 1; } int g() {}";
    CHECK(functionNamesIn(source) == "f g");
    CHECK(findFunctions(source).front().textIn(source).ends_with("return 1; }"));
}

TEST_CASE("Source that is cut short anywhere gives only whole functions") {
    const std::string source =
        "namespace n { template <class T> int f(T a) { return \"x\"[0]; } "
        "R\"(raw)\" /* c */ bool operator==(A, A) { return '\\''; } }";
    for (std::size_t length = 0; length <= source.size(); ++length) {
        const std::string_view part = std::string_view(source).substr(0, length);
        for (const Function& function : findFunctions(part)) {
            CHECK(function.bodyIn(part).ends_with("; }"));
        }
    }
}

TEST_CASE("An overload is chosen by its parameter types") {
    const std::string source =
        "bool hit(Span a, Span b) { return 1; } bool hit(Span a, Point p) {}";
    CHECK(findFunction(source, "hit", "(Span, Point)").value_or(Function()).bodyIn(source) == "{}");
    CHECK(findFunction(source, "hit", "(Span, Span)").value_or(Function()).bodyIn(source) ==
          "{ return 1; }");
    CHECK_FALSE(findFunction(source, "it"));
}

TEST_CASE("Code is the same whatever its layout and comments") {
    CHECK(sameCode("\xEF\xBB\xBFint a=1; // one\r\n", "int\ta = /* two */ 1;"));
    CHECK_FALSE(sameCode("int a = 1;", "int a = 2;"));
    CHECK_FALSE(sameCode("f(\"a b\");", "f(\"ab\");"));
}

TEST_CASE("A merge keeps their layout and takes our change") {
    const Merged merged =
        mergeStatements("void f() {\n    a();\n    b();\n}\n", "void f()\n{\n\ta( );\n\tb( );\n}\n",
                        "void f() {\n    a();\n    c();\n}\n");
    CHECK(merged.conflicts == 0);
    CHECK(merged.text == "void f()\n{\n\ta( );\n    c();\n}\n");
}

TEST_CASE("Members that both sides add stay under their own access labels") {
    const Merged merged = mergeStatements(
        "class A {\npublic:\n  int a;\n};\n", "class A {\npublic:\n  int a;\n  int mine;\n};\n",
        "class A {\npublic:\n  int a;\nprivate:\n  int ours;\n};\n");
    CHECK(merged.text == "class A {\npublic:\n  int a;\n  int mine;\nprivate:\n  int ours;\n};\n");
}

TEST_CASE("Their comment survives beside a line that we change") {
    const Merged merged = mergeStatements("a();\nb();\n", "a();\n// why\nb();\n", "a();\nc();\n");
    CHECK(merged.text == "a();\n// why\nc();\n");
}

TEST_CASE("A function of theirs is not tangled with a similar one that we add") {
    const std::string first = "void f() {\n  if (a) {\n    return;\n  }\n}\n";
    const std::string mine = replaceAll(first, "f()", "mine()");
    const std::string ours = replaceAll(first, "f()", "ours()");
    CHECK(sameCode(mergeStatements(first, mine + first, ours + first).text, ours + mine + first));
    CHECK(sameCode(mergeStatements(first, first + mine, first + ours).text, first + ours + mine));
}

TEST_CASE("Classes that both sides add at one place stay whole") {
    const std::string mine = "class Mine {\npublic:\n  int a;\n};\n";
    const std::string ours = "class Ours {\npublic:\n  int b;\n};\n";
    CHECK(mergeStatements("a();\n", "a();\n" + mine, "a();\n" + ours).text ==
          "a();\n" + ours + mine);
}

TEST_CASE("Two changes to one statement are a conflict that shows both") {
    const Merged merged = mergeStatements("a();\nb(1);\n", "a();\nb(2);\n", "a();\nb(3);\n");
    CHECK(merged.conflicts == 1);
    CHECK(merged.text == "a();\n<<<<<<< yours\nb(2);\n=======\nb(3);\n>>>>>>> the course's\n");
}

}  // namespace course
