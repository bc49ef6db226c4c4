#pragma once

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace hedgerow {

/// Union-find over indices from 0. The root of a set is its minimum member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0U);
    }

    std::uint32_t findRoot(std::uint32_t member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    void join(std::uint32_t a, std::uint32_t b) {
        a = findRoot(a);
        b = findRoot(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

    /// Returns the set index of each member. Sets are indexed from 0 in root order.
    std::vector<std::uint32_t> takeLabels() && {
        std::uint32_t next = 0;
        for (std::uint32_t member = 0; member < parents_.size(); ++member) {
            parents_[member] = parents_[member] == member ? next++ : parents_[parents_[member]];
        }
        return std::move(parents_);
    }

private:
    std::vector<std::uint32_t> parents_;
};

} // namespace hedgerow
