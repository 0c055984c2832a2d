#include "course/judge/plain_headers.hpp"

#include "course/base/text.hpp"
#include "harness/catch.hpp"

namespace course::plain_headers_test {

const std::string ourHeader = R"(#pragma once
#include <vector>
namespace engine {
/*namespace*/
enum class Side { Left, /*enum*/ Right };
class Ship : public Base {
public:
    Ship() : speed_{1}, turn_(2) {}
    /*class*/
    float speed() const { /*body*/ return speed_; }
    std::function<void()> onHit = [] { /*lambda*/ };
private:
    /*private*/
    float speed_;
    float turn_;
};
}
/*end*/
)";

// Whether our header can stand in for one that has this text in that place.
bool canStandIn(const std::string& place, const std::string& addition) {
    const FileSet baseline{{"engine/ship.hpp", ourHeader},
                           {"engine/ship.cpp", "void fire(); // a comment about veering"}};
    FileSet sources = baseline;
    sources["engine/ship.hpp"] = replaceAll(ourHeader, "/*" + place + "*/", addition);
    REQUIRE(sources != baseline);
    const FileSet plain = plainHeadersOf(sources, baseline, {{"lesson.cpp", "int dock = 0;"}});
    return plain == FileSet{{"engine/ship.hpp", ourHeader}};
}

TEST_CASE("our header stands in for one that adds only comments, includes and helpers") {
    for (const auto& [place, addition] : std::vector<std::pair<std::string, std::string>>{
             {"end", "// my notes"},
             {"end", "#include <cmath>"},
             {"end", "inline int mine() { return 1; }"},
             {"namespace", "float veering(float a, float b = 2);"},
             {"namespace", "template <class T, class U> T blend(T a, U b) { return a; }"},
             {"class", "[[nodiscard]] std::pair<int, int> both() const noexcept { return {}; }"},
             {"private", "static const Ship& nearest(); void veer(float);"}}) {
        INFO(addition);
        CHECK(canStandIn(place, addition));
    }
}

TEST_CASE("our header never stands in for one that could change other code") {
    for (const auto& [place, addition] : std::vector<std::pair<std::string, std::string>>{
             {"private", "int count_ = 0;"},
             {"private", "int count_ = veer(3);"},
             {"private", "std::function<Mine(int)> callback_;"},
             {"private", "void (*callback_)(int);"},
             {"private", "const int (count_);"},
             {"private", "mutable decltype(speed_) other_;"},
             {"private", "int count_, veer(int);"},
             {"private", "int veer(int), count_;"},
             {"class", "virtual void veer();"},
             {"class", "void veer() override;"},
             {"class", "void fire();"},
             {"class", "void dock();"},
             {"class", "float speed(int gear);"},
             {"class", "int* begin();"},
             {"class", "inline ~Ship() {}"},
             {"class", "explicit operator Mine() const;"},
             {"class", "bool operator<(const Ship&) const;"},
             {"body", "count(); std::lock_guard veer(mutex);"},
             {"body", "Guard veer(1);"},
             {"lambda", "Guard veer(1);"},
             {"enum", "Middle,"},
             {"namespace", "int veer() { return 1; }"},
             {"namespace", "struct Mine {};"},
             {"end", "#define speed 1"},
             {"end", "#include \"engine/mine.hpp\""},
             {"end", "inline int veer( {"}}) {
        INFO(addition);
        CHECK_FALSE(canStandIn(place, addition));
    }
}

TEST_CASE("one header that needs compiling keeps all from being replaced") {
    const FileSet baseline{{"a.hpp", "int a();"}, {"b.hpp", "int b();"}};
    const std::string helped = "int a(); int mine();";
    CHECK(plainHeadersOf({{"a.hpp", helped}, {"b.hpp", "int b();"}}, baseline, {}).size() == 1);
    CHECK(plainHeadersOf({{"a.hpp", helped}, {"b.hpp", "long b();"}}, baseline, {}).empty());
    CHECK(plainHeadersOf({{"a.hpp", helped}}, baseline, {}).empty());
}

}  // namespace course::plain_headers_test
