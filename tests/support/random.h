#pragma once

#include <cstdint>
#include <iterator>
#include <random>

namespace hedgerow::test {

/// Seeded choices that are the same with every standard library, unlike std's distributions.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Both ends included.
    int between(int least, int greatest) {
        const auto count = static_cast<std::uint64_t>(std::int64_t{greatest} - least) + 1;
        return static_cast<int>(least + static_cast<std::int64_t>(engine_() % count));
    }
    bool percent(int chance) { return between(0, 99) < chance; }

    /// One of the items, of which there must be some.
    template <class Items> auto pick(const Items& items) {
        return *std::next(std::begin(items), between(0, static_cast<int>(std::size(items)) - 1));
    }
    template <class Item> Item oneOf(std::initializer_list<Item> items) { return pick(items); }

private:
    std::mt19937_64 engine_;
};

} // namespace hedgerow::test
