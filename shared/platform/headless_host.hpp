#pragma once

#include <vector>

#include "platform/host.hpp"
#include "platform/recording_speakers.hpp"
#include "platform/temporary_folder.hpp"

namespace platform {

// A host with no window, for tests. Its save folder is made when first asked for, and removed
// with it.
class HeadlessHost : public Host {
public:
    struct Options {
        std::uint64_t seed = 1;
        Size size{800, 600};
        std::vector<std::filesystem::path> assetFolders{};
        std::optional<std::filesystem::path> fileToOpen{};
        bool mustRepeat = true;
    };

    explicit HeadlessHost(Options options);
    ~HeadlessHost() override;

    void resize(Size size);
    void setMustRepeat(bool must) { options_.mustRepeat = must; }
    bool hasQuit() const;
    // The game that `launch` has asked for since the last call, if any.
    std::optional<std::string> takeLaunch();

    std::uint64_t seed() const override;
    Size windowSize() const override;
    std::filesystem::path saveFolder() override;
    std::filesystem::path findAsset(const std::filesystem::path& name) const override;
    std::optional<std::filesystem::path> fileToOpen() const override;
    bool mustRepeat() const override { return options_.mustRepeat; }
    RecordingSpeakers* pretendSpeakers() override;
    void launch(const std::string& game) override;
    void quit() override;

private:
    Options options_;
    std::optional<TemporaryFolder> saves_{};
    std::optional<std::string> launch_{};
    RecordingSpeakers speakers_{};
    bool hasQuit_ = false;
};

}  // namespace platform
