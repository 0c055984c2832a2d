#include "platform/headless_host.hpp"

#include <stdexcept>
#include <utility>

namespace platform {

HeadlessHost::HeadlessHost(Options options) : options_(std::move(options)) {}

HeadlessHost::~HeadlessHost() = default;

void HeadlessHost::resize(Size size) {
    options_.size = size;
}

bool HeadlessHost::hasQuit() const {
    return hasQuit_;
}

std::uint64_t HeadlessHost::seed() const {
    return options_.seed;
}

Size HeadlessHost::windowSize() const {
    return options_.size;
}

std::filesystem::path HeadlessHost::saveFolder() {
    if (!saves_) {
        saves_.emplace();
    }
    return saves_->path();
}

std::filesystem::path HeadlessHost::findAsset(const std::filesystem::path& name) const {
    std::error_code unreadable;
    if (name.is_absolute()) {
        if (std::filesystem::exists(name, unreadable)) {
            return name;
        }
        throw std::runtime_error(name.string() + ": no such file");
    }
    std::string searched;
    for (const std::filesystem::path& folder : options_.assetFolders) {
        if (std::filesystem::exists(folder / name, unreadable)) {
            return folder / name;
        }
        searched += (searched.empty() ? " in " : " or ") + folder.string();
    }
    throw std::runtime_error(name.string() + ": no such file" + searched);
}

std::optional<std::filesystem::path> HeadlessHost::fileToOpen() const {
    return options_.fileToOpen;
}

RecordingSpeakers* HeadlessHost::pretendSpeakers() {
    return &speakers_;
}

void HeadlessHost::launch(const std::string& game) {
    launch_ = game;
}

std::optional<std::string> HeadlessHost::takeLaunch() {
    return std::exchange(launch_, std::nullopt);
}

void HeadlessHost::quit() {
    hasQuit_ = true;
}

}  // namespace platform
