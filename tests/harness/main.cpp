// Catch2's runner is slow to compile, so it is built once and linked into every test program.
#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_config.hpp>
#include <catch2/catch_session.hpp>
#include <catch2/catch_test_case_info.hpp>
#include <catch2/internal/catch_context.hpp>
#include <catch2/internal/catch_run_context.hpp>
#include <catch2/internal/catch_test_case_registry_impl.hpp>
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include "harness/one_test.hpp"

namespace harness {
namespace {

void passOn(const Catch::AssertionStats& stats, const FailureHandler& onFailure) {
    const Catch::AssertionResult& result = stats.assertionResult;
    if (result.isOk() || result.getResultType() == Catch::ResultWas::FatalErrorCondition) {
        return;
    }
    Failure failure{.file = result.getSourceInfo().file,
                    .line = static_cast<int>(result.getSourceInfo().line)};
    for (const Catch::MessageInfo& note : stats.infoMessages) {
        if (note.type != Catch::ResultWas::ThrewException) {
            failure.notes.push_back(note.message);
        }
    }
    if (result.getResultType() == Catch::ResultWas::ThrewException) {
        failure.exception = "threw an exception: " + std::string(result.getMessage());
    } else if (result.hasExpression()) {
        failure.expression = result.getExpressionInMacro();
        failure.values = result.hasExpandedExpression() ? result.getExpandedExpression() : "";
    }
    onFailure(failure);
}

const std::shared_ptr<Catch::Config>& defaultConfig() {
    static const auto config = std::make_shared<Catch::Config>(Catch::ConfigData{});
    return config;
}

#ifdef CATCH_CONFIG_RUNNER
struct Listener : Catch::TestEventListenerBase {
    explicit Listener(FailureHandler handler)
        : TestEventListenerBase(Catch::ReporterConfig(defaultConfig())),
          onFailure(std::move(handler)) {}

    bool assertionEnded(const Catch::AssertionStats& stats) override {
        passOn(stats, onFailure);
        return true;
    }

    FailureHandler onFailure;
};

Catch::RunContext contextFor(const FailureHandler& onFailure) {
    return Catch::RunContext(defaultConfig(), std::make_unique<Listener>(onFailure));
}
#else
struct Listener : Catch::EventListenerBase {
    explicit Listener(FailureHandler handler)
        : EventListenerBase(defaultConfig().get()), onFailure(std::move(handler)) {}

    void assertionEnded(const Catch::AssertionStats& stats) override { passOn(stats, onFailure); }

    FailureHandler onFailure;
};

Catch::RunContext contextFor(const FailureHandler& onFailure) {
    Catch::getCurrentMutableContext().setConfig(defaultConfig().get());
    return Catch::RunContext(defaultConfig().get(),
                             Catch::Detail::make_unique<Listener>(onFailure));
}
#endif

const auto& testCases() {
    static const auto& cases = Catch::getAllTestCasesSorted(*defaultConfig());
    return cases;
}

}  // namespace

std::vector<std::string> testNames() {
    std::vector<std::string> names;
    for (const auto& test : testCases()) {
        names.push_back(test.getTestCaseInfo().name);
    }
    return names;
}

long runOneTest(std::size_t index, const FailureHandler& onFailure) {
    return static_cast<long>(contextFor(onFailure).runTest(testCases()[index]).assertions.passed);
}

}  // namespace harness

// Weak, so that `check` and `grade` can link the one in runner/ in its place.
[[gnu::weak]] int main(int argc, char** argv) {
    return Catch::Session().run(argc, argv);
}
