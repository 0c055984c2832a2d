#include "course/base/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "course/base/text.hpp"

namespace course {

int defaultJobs() {
    if (const auto setting = environmentVariable("DAYBREAK_JOBS")) {
        const int jobs = parseInteger(*setting).value_or(0);
        if (jobs < 1) {
            throw Error("DAYBREAK_JOBS is '{}'; it must be a whole number from 1 up", *setting);
        }
        return jobs;
    }
#ifdef __linux__
    // A container often has fewer cores than its machine.
    if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return CPU_COUNT(&cores);
    }
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, int jobs) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr firstFailure;
    const auto takeWork = [&] {
        for (std::size_t index = next++; index < count && !failed; index = next++) {
            try {
                work(index);
            } catch (...) {
                if (!failed.exchange(true)) {
                    firstFailure = std::current_exception();
                }
            }
        }
    };

    std::vector<std::thread> others;
    for (int job = 1; job < jobs && static_cast<std::size_t>(job) < count; ++job) {
        others.emplace_back(takeWork);
    }
    takeWork();
    for (std::thread& thread : others) {
        thread.join();
    }
    if (firstFailure) {
        std::rethrow_exception(firstFailure);
    }
}

}  // namespace course
