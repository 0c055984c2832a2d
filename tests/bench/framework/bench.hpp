#pragma once

// What a benchmark is written with. To add one, push a `Row` from a function that main.cpp calls.
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace bench {

struct Result {
    double seconds = 0;  // ours, for one unit of work; 0 for a row that times nothing

    // For a row that has a peer.
    std::string peer{};
    double peerSeconds = 0;
    std::optional<double> ratio{};   // the peer's time over ours
    std::optional<double> target{};  // the least that the ratio should be

    std::string note{};   // what was measured, and the evidence that both sides did the same work
    bool isSound = true;  // false if the work differed, or a limit other than the ratio was broken
};

struct Row {
    std::string name{};
    std::function<Result()> run{};  // if it throws, the row is reported as failed
    bool onlyByName = false;        // too slow to run unless `--only` names it
};
using Rows = std::vector<Row>;

// Does some work, and returns the seconds that it took.
using Timed = std::function<double()>;

// The processor time that this takes, which other programs disturb less than they do the clock.
double secondsOf(const std::function<void()>& work);

double median(std::vector<double> values);

// Runs each in turn, `rounds` times over, and returns each one's times.
std::vector<std::vector<double>> interleave(const std::vector<Timed>& contenders, int rounds);

// The median times, and the median of the rounds' ratios.
Result compareTimes(const std::vector<double>& ours, const std::string& peerName,
                    const std::vector<double>& peer);

// Both of those in one, for a single peer.
Result race(const Timed& ours, const std::string& peerName, const Timed& peer, int rounds = 7);

// For a feature with no peer. `prepare` sets up a job of a given size, and this times a small and a
// large one. It is unsound if each item of the large one costs over five times as much.
Result scaling(const std::function<Timed(int size)>& prepare, int small, int large,
               const std::string& items);

// "1.25 ms", in whichever unit suits.
std::string formatSeconds(double seconds);

// How often `new` has been called so far, and how many bytes of what it gave are still held.
std::size_t allocationCount();
std::size_t bytesInUse();

}  // namespace bench
