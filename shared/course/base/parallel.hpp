#pragma once

#include <cstddef>
#include <functional>

namespace course {

// How many things to do at once: DAYBREAK_JOBS, or else the number of cores that we may use.
int defaultJobs();

// Calls `work` once with each index below `count`, starting them in order, on up to `jobs` threads.
// If a call throws, no more are started, and the exception is rethrown once the others end.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work,
                 int jobs = defaultJobs());

}  // namespace course
