#include "core/runtime/frontier.h"

#include <bit>
#include <numeric>
#include <utility>

namespace hedgerow {

namespace {
constexpr std::size_t sortBinCount = 1024;

/// A total order, so that every standard library's heap gives the same routes.
struct GreaterCost {
    bool operator()(const Reach& a, const Reach& b) const {
        return a.cost == b.cost ? a.cell > b.cell : a.cost > b.cost;
    }
};

} // namespace

Frontier::Frontier(std::size_t cellLimit, AccessPattern accessPattern)
    : labels_(cellLimit + blockSize, accessPattern), blockTouched_((cellLimit / blockSize) + 1),
      ring_(ringSize), binBits_(static_cast<unsigned>(std::bit_width(cellLimit / sortBinCount))) {}

void Frontier::reset(Cost cheapestStep, Cost limit) {
    pollCancellation();
    flushPending();
    for (const Cell block : touchedBlocks_) {
        blockTouched_[block] = false;
        std::fill_n(&labels_[static_cast<Cell>(indexOf(block) * blockSize)], blockSize, unseen);
    }
    touchedBlocks_.clear();
    overflow_.clear();
    do {
        open_.clear();
    } while (openNextBucket());
    current_ = 0;
    // The bucket width is at most `cheapestStep`, so no cell of the open bucket can improve
    // another.
    widthBits_ = static_cast<unsigned>(
        std::bit_width(static_cast<std::uint64_t>(cheapestStep.thousandths) / 2));
    limit_ = limit;
}

void Frontier::initialiseBucket(std::size_t slot) {
    filled_[slot / 64] |= std::uint64_t{1} << (slot % 64);
    ++filledCount_;
    if (!bucketPool_.empty()) {
        ring_[slot] = std::move(bucketPool_.back());
        bucketPool_.pop_back();
    }
}

/// Requires `filledCount_ > 0`.
std::size_t Frontier::findNextFilledBucket() const {
    std::size_t bucket = current_;
    while (true) {
        if (const std::uint64_t bits = filled_[bucket % ringSize / 64] >> (bucket % 64)) {
            return bucket + static_cast<std::size_t>(std::countr_zero(bits));
        }
        bucket += 64 - (bucket % 64);
    }
}

bool Frontier::openNextBucket() {
    flushPending();
    if (!open_.empty()) {
        return true;
    }
    if (filledCount_ == 0 && overflow_.empty()) {
        return false;
    }
    current_ = std::min(filledCount_ == 0 ? SIZE_MAX : findNextFilledBucket(),
                        overflow_.empty() ? SIZE_MAX : getBucketIndex(overflow_.front().cost));
    if (const std::size_t slot = current_ % ringSize; !ring_[slot].empty()) {
        bucketPool_.push_back(std::exchange(open_, std::exchange(ring_[slot], {})));
        filled_[slot / 64] ^= std::uint64_t{1} << (slot % 64);
        --filledCount_;
    }
    while (!overflow_.empty() && getBucketIndex(overflow_.front().cost) == current_) {
        std::ranges::pop_heap(overflow_, GreaterCost());
        open_.push_back(overflow_.back());
        overflow_.pop_back();
    }
    if (constexpr std::size_t sortThreshold = 8192; open_.size() >= sortThreshold) {
        sortOpenBucket();
    }
    return true;
}

/// Sorts approximately by cell. The frontier of a multi-source search spans the board, and in
/// insertion order each of its cells would be a cache miss.
void Frontier::sortOpenBucket() {
    std::array<std::uint32_t, sortBinCount> next{};
    for (const Reach& reach : open_) {
        ++next[indexOf(reach.cell) >> binBits_];
    }
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
    sorted_.resize(open_.size());
    for (const Reach& reach : open_) {
        sorted_[next[indexOf(reach.cell) >> binBits_]++] = reach;
    }
    std::swap(open_, sorted_);
}

void Frontier::pushOverflow(Reach reach) {
    overflow_.push_back(reach);
    std::ranges::push_heap(overflow_, GreaterCost());
}

} // namespace hedgerow
