#pragma once

#include "core/runtime/cancellation.h"
#include "core/runtime/movement.h"
#include "core/runtime/scratch_array.h"

#include <array>
#include <span>
#include <utility>
#include <vector>

namespace hedgerow {

/// How a new route to a cell compares with the best so far.
enum class RelaxationResult : std::uint8_t { Better, Equal, Worse };

/// Dijkstra's search on a bucket queue. Reuse one per thread: it keeps its scratch memory.
/// Costs are exact, but cells whose costs differ by less than the cheapest step come in any order.
class Frontier {
public:
    explicit Frontier(std::size_t cellLimit, AccessPattern accessPattern = AccessPattern::Local);

    /// Clears the previous search, in time proportional to the cells that it touched. With a
    /// `cheapestStep` of 0, steps may be free and cells are visited in exact cost order.
    void reset(Cost cheapestStep, Cost limit);
    void start(Cell cell) { relax({cell, Cell::Outside, Cost{}}); }
    /// Cells that cost more are no longer visited.
    void lowerLimit(Cost limit) { limit_ = std::min(limit_, limit); }

    /// Calls `visit(reach)` once for each cell within the limit, starts included. Calls
    /// `onRelax(from, to, result)` for each step to an unvisited cell, and with Worse for some
    /// other steps. A step may cost up to 500,000. Polls for cancellation.
    template <class StepSource, class Visitor, class Listener>
    HEDGEROW_FLATTEN void run(const StepSource& steps, Visitor visit, Listener onRelax) {
        const PruningHint unvisited{[this](Cell cell) { return labels_[cell] != visited; }};
        CancellationPoller poller;
        for (Reach reach; popNext(reach);) {
            poller.tick();
            // A wide frontier exceeds the cache, but the next cells are known.
            if constexpr (requires { steps.prefetchNeighbours(reach.cell, labels_); }) {
                if (constexpr std::size_t prefetchDistance = 10; open_.size() >= prefetchDistance) {
                    steps.prefetchNeighbours(open_[open_.size() - prefetchDistance].cell, labels_);
                }
            }
            if (visit(reach) == Visit::Stop) {
                return;
            }
            steps.forEach(reach.cell, unvisited, [&](Cell to, Cost step) {
                onRelax(reach.cell, to, relax({to, reach.cell, reach.cost + step}));
            });
        }
    }
    template <class StepSource, class Visitor> void run(const StepSource& steps, Visitor visit) {
        run(steps, visit, [](Cell, Cell, RelaxationResult) {});
    }

private:
    // The label of a queued cell holds the low 30 bits of its cost. That suffices to compare
    // routes, because all queued costs lie within one step of each other.
    static constexpr std::uint32_t unseen = 0;
    static constexpr std::uint32_t visited = 1;
    static std::uint32_t makeLabel(Cost cost) {
        return (static_cast<std::uint32_t>(cost.thousandths) << 2U) | 2U;
    }
    static constexpr std::size_t blockSize = 32;
    static constexpr std::size_t ringSize = 4096;
    using Bucket = std::vector<Reach>;

    [[nodiscard]] std::size_t getBucketIndex(Cost cost) const {
        return static_cast<std::size_t>(cost.thousandths) >> widthBits_;
    }

    /// Branchless, since the result is unpredictable on mixed terrain.
    RelaxationResult relax(Reach reach) {
        std::uint32_t& label = labels_[reach.cell];
        const std::uint32_t old = label;
        const std::uint32_t candidate = makeLabel(reach.cost);
        const auto improvement = static_cast<std::int32_t>(old - candidate);
        const unsigned better =
            unsigned{reach.cost.thousandths <= limit_.thousandths} &
            (unsigned{old == unseen} | (unsigned{old != visited} & unsigned{improvement > 0}));
        label = old ^ ((old ^ candidate) & (0 - better));
        pending_[pendingCount_] = reach;
        pendingCount_ += better;
        if (pendingCount_ == pending_.size()) {
            flushPending();
        }
        return better != 0                                ? RelaxationResult::Better
               : improvement == 0 && reach.cost <= limit_ ? RelaxationResult::Equal
                                                          : RelaxationResult::Worse;
    }

    void flushPending() {
        for (const Reach& reach : std::span(pending_).first(std::exchange(pendingCount_, 0))) {
            markTouched(reach.cell);
            const std::size_t bucket = getBucketIndex(reach.cost);
            if (bucket - current_ - 1 < ringSize - 1) {
                Bucket& slot = ring_[bucket % ringSize];
                if (slot.empty()) {
                    initialiseBucket(bucket % ringSize);
                }
                slot.push_back(reach);
            } else if (bucket == current_) {
                open_.push_back(reach);
            } else {
                pushOverflow(reach);
            }
        }
    }

    void markTouched(Cell cell) {
        const auto block = static_cast<Cell>(indexOf(cell) / blockSize);
        if (!blockTouched_[block]) {
            blockTouched_[block] = true;
            touchedBlocks_.push_back(block);
        }
    }

    bool popNext(Reach& reach) {
        // Only a free step can lead back into the open bucket.
        if (widthBits_ == 0) {
            flushPending();
        }
        while (!open_.empty() || openNextBucket()) {
            reach = open_.back();
            open_.pop_back();
            if (labels_[reach.cell] == makeLabel(reach.cost) && reach.cost <= limit_) {
                labels_[reach.cell] = visited;
                return true;
            }
        }
        return false;
    }

    bool openNextBucket();
    void initialiseBucket(std::size_t slot);
    [[nodiscard]] std::size_t findNextFilledBucket() const;
    void pushOverflow(Reach reach);
    void sortOpenBucket();

    ScratchArray<std::uint32_t> labels_;
    ScratchArray<bool> blockTouched_;
    std::vector<Cell> touchedBlocks_;
    std::array<Reach, 128> pending_; ///< Improved routes that are not in a bucket yet.
    std::size_t pendingCount_ = 0;
    Bucket open_;              ///< The current bucket, taken from the back.
    std::vector<Bucket> ring_; ///< The buckets after the current one.
    std::array<std::uint64_t, ringSize / 64> filled_{}; ///< A bit for each slot of the ring.
    std::size_t filledCount_ = 0;
    std::vector<Bucket> bucketPool_; ///< Emptied buckets, whose memory is still in the cache.
    Bucket sorted_;                  ///< Scratch.
    std::vector<Reach> overflow_;    ///< A heap of entries beyond the range of the ring.
    std::size_t current_ = 0;
    unsigned widthBits_ = 0;
    Cost limit_;
    unsigned binBits_; ///< Cells whose indices differ only in this many low bits share a sort bin.
};

} // namespace hedgerow
