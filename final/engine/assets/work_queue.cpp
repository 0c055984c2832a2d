#include "engine/assets/work_queue.hpp"

#include <utility>

namespace engine {

WorkQueue::~WorkQueue() {
    {
        const std::lock_guard lock(mutex_);
        isClosing_ = true;
    }
    changed_.notify_one();
    worker_.join();
}

void WorkQueue::add(Job job) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    changed_.notify_one();
}

void WorkQueue::work() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return isClosing_ || !jobs_.empty(); });
        if (isClosing_) {
            return;
        }
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
    }
}

}  // namespace engine
