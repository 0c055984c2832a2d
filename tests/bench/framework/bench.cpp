#include "bench/framework/bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace bench {

double secondsOf(const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    };
    const double start = now();
    work();
    return now() - start;
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values.at((values.size() - 1) / 2) + values.at(values.size() / 2)) / 2;
}

std::vector<std::vector<double>> interleave(const std::vector<Timed>& contenders, int rounds) {
    std::vector<std::vector<double>> times(contenders.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < contenders.size(); ++index) {
            times[index].push_back(contenders[index]());
        }
    }
    return times;
}

Result compareTimes(const std::vector<double>& ours, const std::string& peerName,
                    const std::vector<double>& peer) {
    std::vector<double> ratios(ours.size());
    std::transform(peer.begin(), peer.end(), ours.begin(), ratios.begin(), std::divides());
    return {.seconds = median(ours),
            .peer = peerName,
            .peerSeconds = median(peer),
            .ratio = median(ratios)};
}

Result race(const Timed& ours, const std::string& peerName, const Timed& peer, int rounds) {
    const auto times = interleave({ours, peer}, rounds);
    return compareTimes(times[0], peerName, times[1]);
}

Result scaling(const std::function<Timed(int size)>& prepare, int small, int large,
               const std::string& items) {
    const auto times = interleave({prepare(small), prepare(large)}, 7);
    const double growth = median(times[1]) / median(times[0]);
    const double sizeGrowth = static_cast<double>(large) / small;
    // The large job seldom fits in the processor's cache, so some slowing is to be expected.
    return {.seconds = median(times[1]),
            .note = fmt::format("{} {}; {} take {}: {:.0f}x the work in {:.1f}x the time", large,
                                items, small, formatSeconds(median(times[0])), sizeGrowth, growth),
            .isSound = growth < 5 * sizeGrowth};
}

std::string formatSeconds(double seconds) {
    if (seconds < 1e-3) {
        return fmt::format("{:.1f} us", seconds * 1e6);
    }
    return seconds < 1 ? fmt::format("{:.2f} ms", seconds * 1e3) : fmt::format("{:.2f} s", seconds);
}

}  // namespace bench
