#include "engine/assets/assets.hpp"

#include <set>

#include "engine/sprites/atlas.hpp"
#include "engine/tiles/map_asset.hpp"
#include "platform/image_file.hpp"
#include "platform/text.hpp"

namespace engine {
namespace {

// An exception must not leave the background thread, so it travels back as text.
LoadResult attemptLoad(const std::string& name, const std::function<std::any()>& load) {
    std::string cause = "its loader failed";
    try {
        return {.asset = load()};
    } catch (const std::exception& error) {
        cause = error.what();
    } catch (...) {
    }
    return {.error = cause.find(name) == std::string::npos ? name + ": " + cause : cause};
}

}  // namespace

bool isReady(const Loading& loading) {
    return loading.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

Loading Assets::request(const std::string& name) {
    Loading& loading = cache_[keyOf(name)];
    if (!loading.valid() || (isReady(loading) && !loading.get().error.empty())) {
        loading = startLoading(name);
    }
    return loading;
}

void Assets::setLoader(const std::string& ending, Loader loader) {
    loaders_[platform::lowercase(ending)] = std::move(loader);
}

void Assets::upload(Canvas& canvas) {
    std::erase_if(toUpload_, [&canvas](const Loading& loading) {
        if (!isReady(loading)) {
            return false;
        }
        if (const auto* image = std::any_cast<Image>(&loading.get().asset)) {
            canvas.upload(*image);
        } else if (const auto* atlas = std::any_cast<Atlas>(&loading.get().asset)) {
            canvas.upload(atlas->image());
        }
        return true;
    });
}

std::string Assets::keyOf(const std::string& name) {
    return std::filesystem::path(name).lexically_normal().string();
}

Loading Assets::startLoading(const std::string& name) {
    if (!queue_) {
        queue_.emplace();
    }
    // The job owns all that it uses, but for the host, which outlives the queue.
    const auto promise = std::make_shared<std::promise<LoadResult>>();
    toUpload_.push_back(promise->get_future());
    queue_->add([promise, name, loader = loaderFor(name), &host = host_] {
        promise->set_value(attemptLoad(name, [&] { return loader(host.findAsset(name)); }));
    });
    return toUpload_.back();
}

Assets::Loader Assets::loaderFor(const std::filesystem::path& file) {
    using Endings = std::set<std::string_view>;
    const std::string ending = platform::lowercase(file.extension().string());
    if (loaders_.contains(ending)) {
        return loaders_.at(ending);
    }
    if (Endings{".png", ".jpg", ".jpeg", ".bmp", ".gif"}.contains(ending)) {
        return platform::loadImage;
    }
    if (Endings{".wav", ".ogg", ".mp3", ".flac"}.contains(ending)) {
        return audio_.loader();
    }
    if (Endings{".tmx", ".tmj"}.contains(ending)) {
        return [](const std::filesystem::path& found) { return MapAsset(found); };
    }
    return [ending](const std::filesystem::path& found) {
        if (ending != ".json") {
            throw std::runtime_error("there is no loader for files that end in '" + ending + "'");
        }
        return Atlas(found);
    };
}

const std::any& Assets::waitFor(const std::string& name) {
    // Stored whatever `request` did, since the caller gets a reference into it.
    const Loading& loading = cache_[keyOf(name)] = request(name);
    if (!loading.get().error.empty()) {
        throw std::runtime_error(loading.get().error);
    }
    return loading.get().asset;
}

}  // namespace engine
