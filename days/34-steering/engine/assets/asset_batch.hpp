#pragma once

#include <utility>

#include "engine/assets/assets.hpp"
#include "engine/core/component.hpp"

namespace engine {

struct AssetBatchOptions {
    std::vector<std::string> files{};
    // Called on the main thread, with one error for each file that failed: none, on success.
    std::function<void(const std::vector<std::string>& errors)> onDone{};
};

// Loads files in the background while the game goes on. If it is destroyed first, they still reach
// the cache, and `onDone` is never called.
class AssetBatch : public Component {
public:
    using Options = AssetBatchOptions;
    explicit AssetBatch(Options options) : options_(std::move(options)) {}

    // The share of the files that have finished, well or badly. With no files, it is 1.
    float progress() const;
    bool isDone() const { return isDone_; }

    void start() override;
    void update() override;

private:
    // Without waiting, moves `finished_` on past up to `most` ready files, stopping at one that is
    // not, and adds their errors to `errors_`. The first time that it finds none left, it sets
    // `isDone_` and calls `onDone`, if there is one.
    void collect(std::size_t most);

    Options options_;
    std::vector<Loading> loads_{};  // one for each file, in order
    std::size_t finished_ = 0;
    std::vector<std::string> errors_{};
    bool isDone_ = false;
};

}  // namespace engine
