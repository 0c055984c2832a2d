#include "harness/runner/outcome.hpp"

#include <execinfo.h>

#include <csignal>

namespace harness {
namespace {

Outcome* signalledOutcome = nullptr;
thread_local decltype(Outcome::stack) lastThrow{};
thread_local int lastThrowSize = 0;

void noteStackAndDie(int signal) {
    auto& stack = signalledOutcome->stack;
    signalledOutcome->stackSize = backtrace(stack.data(), static_cast<int>(stack.size()));
    raise(signal);
}

}  // namespace

void noteStackOnSignals(Outcome& outcome) {
    signalledOutcome = &outcome;
    struct sigaction action {};
    action.sa_handler = noteStackAndDie;
    // Catch2 provides the spare stack on which an overflow can still be handled.
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_ONSTACK);
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGPROF}) {
        sigaction(signal, &action, nullptr);
    }
}

void noteStackOfLastThrow(Outcome& outcome) {
    outcome.stack = lastThrow;
    outcome.stackSize = lastThrowSize;
}

void prepareForStacks() {
    backtrace(lastThrow.data(), 1);
}

// The linker's --wrap sends every `throw` through here, while the thrower is still on the stack.
extern "C" [[noreturn]] void __real___cxa_throw(void* object, void* type, void (*destroy)(void*));
extern "C" [[noreturn]] void __wrap___cxa_throw(void* object, void* type, void (*destroy)(void*)) {
    lastThrowSize = backtrace(lastThrow.data(), static_cast<int>(lastThrow.size()));
    __real___cxa_throw(object, type, destroy);
}

}  // namespace harness
