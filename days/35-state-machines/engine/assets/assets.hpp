#pragma once

#include <any>
#include <future>
#include <map>
#include <stdexcept>

#include "engine/assets/work_queue.hpp"
#include "engine/audio/audio.hpp"
#include "engine/graphics/drawing.hpp"

namespace engine {

// How the loading of one file ended.
struct LoadResult {
    std::any asset{};
    std::string error{};  // empty if all went well; otherwise it names the file and the cause
};

// A result that the background thread may still be working on. `get()` waits for it.
using Loading = std::shared_future<LoadResult>;
bool isReady(const Loading& loading);

// A game's files, each read once and then shared. The ending of a name says what it holds: an
// Image (.png, .jpg, .bmp, .gif), a Sound (.wav, .ogg, .mp3, .flac) or an Atlas (.json).
// A Tiled map (.tmx, .tmj) is a MapAsset.
// Use it from the main thread only.
class Assets {
public:
    using Loader = std::function<std::any(const std::filesystem::path&)>;

    Assets(platform::Host& host, Audio& audio) : host_(host), audio_(audio) {}

    // The asset, after waiting for it if need be. It lasts until it is forgotten. Throws
    // std::runtime_error, naming the file, if that is missing, broken or not a T.
    template <typename T>
    const T& get(const std::string& name) {
        const T* asset = std::any_cast<T>(&waitFor(name));
        if (asset == nullptr) {
            throw std::runtime_error(name + " is not the kind of asset that was asked for");
        }
        return *asset;
    }

    // What `cache_` has under `keyOf(name)`, finished or not. If it has nothing, or a load that
    // has failed, this starts loading and keeps that there. It never waits.
    Loading request(const std::string& name);

    // Lets go of it. Copies of an Image or Sound that are in use stay valid.
    void forget(const std::string& name) { cache_.erase(keyOf(name)); }

    // For a new kind of file, such as ".level". The loader runs on the background thread, so it
    // must leave the game alone. It reports a bad file by throwing.
    void setLoader(const std::string& ending, Loader loader);

    // For the engine: hands images that have finished loading to the graphics card.
    void upload(Canvas& canvas);

private:
    // The same for every spelling of one name, such as "a.png" and "./a.png".
    static std::string keyOf(const std::string& name);

    // Has the background thread read the file, whether or not it is cached.
    Loading startLoading(const std::string& name);

    Loader loaderFor(const std::filesystem::path& file);
    const std::any& waitFor(const std::string& name);

    platform::Host& host_;
    Audio& audio_;
    std::map<std::string, Loading> cache_{};
    std::map<std::string, Loader> loaders_{};
    std::vector<Loading> toUpload_{};
    std::optional<WorkQueue> queue_{};  // a game that loads nothing needs no thread
};

}  // namespace engine
