#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace engine {

// Runs jobs on a thread of its own, one at a time, in the order added.
class WorkQueue {
public:
    using Job = std::function<void()>;  // must not throw

    WorkQueue() : worker_([this] { work(); }) {}
    // Waits for the job that is running. Those that have not begun are dropped.
    ~WorkQueue();
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;

    // Puts the job at the back and wakes the worker. It returns at once, even while a job runs.
    void add(Job job);

private:
    // The worker's whole life: sleeps until there is a job, takes it, and runs it without holding
    // `mutex_`, over and over. It returns as soon as it sees `isClosing_`.
    void work();

    std::mutex mutex_{};                 // must be held to touch `jobs_` or `isClosing_`
    std::condition_variable changed_{};  // notified after either of them changes
    std::deque<Job> jobs_{};
    bool isClosing_ = false;
    std::thread worker_;  // last, so that the rest exists before it starts
};

}  // namespace engine
