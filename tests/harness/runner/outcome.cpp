#include "harness/runner/outcome.hpp"

#include <dlfcn.h>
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

// Takes the place of the function that every `throw` calls, the standard library's included, so as
// to see the stack while the thrower is still on it.
using Throw = void (*)(void* object, void* type, void (*destroy)(void*));
void noteStackAndThrow(void* object, void* type, void (*destroy)(void*)) asm("__cxa_throw");
void noteStackAndThrow(void* object, void* type, void (*destroy)(void*)) {
    static const auto realThrow = reinterpret_cast<Throw>(dlsym(RTLD_NEXT, "__cxa_throw"));
    lastThrowSize = backtrace(lastThrow.data(), static_cast<int>(lastThrow.size()));
    realThrow(object, type, destroy);
}

}  // namespace harness
