#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

namespace engine {

// Sorts items by their whole-number `key` without comparing them: it deals them into piles by the
// lowest digit, then by the next, and so on. `spare` is room to work in.
template <typename Item>
void radixSort(std::vector<Item>& items, std::vector<Item>& spare) {
    constexpr int digitBits = 8;
    constexpr std::uint64_t highestDigit = (1 << digitBits) - 1;
    if (std::ranges::is_sorted(items, {}, &Item::key)) {
        return;
    }
    if (items.size() < 64) {
        std::ranges::sort(items, {}, &Item::key);
        return;
    }
    std::uint64_t differingBits = 0;
    for (const Item& item : items) {
        differingBits |= item.key ^ items.front().key;
    }
    spare.resize(items.size());
    for (int shift = 0; shift < 64; shift += digitBits) {
        if ((differingBits >> shift & highestDigit) == 0) {
            continue;
        }
        std::array<std::uint32_t, highestDigit + 1> pileStart{};
        for (const Item& item : items) {
            ++pileStart[std::uint64_t{item.key} >> shift & highestDigit];
        }
        std::exclusive_scan(pileStart.begin(), pileStart.end(), pileStart.begin(), 0U);
        for (const Item& item : items) {
            spare[pileStart[std::uint64_t{item.key} >> shift & highestDigit]++] = item;
        }
        items.swap(spare);
    }
}

}  // namespace engine
