// Replaces `new` and `delete` for the whole program, in order to count them.
#include <cstdlib>
#include <new>

#include "bench/framework/bench.hpp"

namespace {

thread_local std::size_t allocations = 0;
thread_local std::size_t bytesHeld = 0;

}  // namespace

void* operator new(std::size_t size) {
    void* memory = std::malloc(size > 0 ? size : 1);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    ++allocations;
    bytesHeld += size;
    return memory;
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

// A compiler that never calls this one makes `bytesInUse` too high, and never too low.
void operator delete(void* memory, std::size_t size) noexcept {
    bytesHeld -= size;
    std::free(memory);
}

std::size_t bench::allocationCount() {
    return allocations;
}

std::size_t bench::bytesInUse() {
    return bytesHeld;
}
