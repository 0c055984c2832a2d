#include "engine/assets/asset_batch.hpp"

#include "engine/core/context.hpp"

namespace engine {

float AssetBatch::progress() const {
    if (options_.files.empty()) {
        return 1;
    }
    return static_cast<float>(finished_) / static_cast<float>(options_.files.size());
}

void AssetBatch::start() {
    for (const std::string& file : options_.files) {
        loads_.push_back(assets().request(file));
    }
}

void AssetBatch::update() {
    // A disk is never equally fast twice, so a run that must repeat takes exactly one file a frame.
    if (context().host.mustRepeat() && finished_ < loads_.size()) {
        loads_[finished_].wait();
        collect(1);
    } else {
        collect(loads_.size());
    }
}

void AssetBatch::collect(std::size_t most) {
    for (; most > 0 && finished_ < loads_.size() && isReady(loads_[finished_]); --most) {
        const LoadResult& result = loads_[finished_++].get();
        if (!result.error.empty()) {
            errors_.push_back(result.error);
        }
    }
    if (finished_ == loads_.size() && !isDone_) {
        isDone_ = true;
        if (options_.onDone) {
            options_.onDone(errors_);
        }
    }
}

}  // namespace engine
