#include "core/geometry/land/scatter.h"

#include "core/base/executor.h"
#include "core/geometry/measure.h"

#include <random>

namespace hedgerow {

namespace {

/// A uniform grid of positions, with buckets no smaller than the spacing.
class SpacingGrid {
public:
    SpacingGrid(Box box, std::int64_t spacing, std::size_t expectedCount)
        : box_(box), spacing_(spacing),
          bucketSize_(std::max(
              {spacing,
               static_cast<std::int64_t>(std::sqrt(static_cast<double>(box.width() * box.height()) /
                                                   static_cast<double>(expectedCount + 1))),
               std::max(box.width(), box.height()) /
                   static_cast<std::int64_t>(expectedCount + 1)})),
          columnCount_((box.width() / bucketSize_) + 3),
          buckets_(static_cast<std::size_t>(columnCount_ * ((box.height() / bucketSize_) + 3))) {}

    [[nodiscard]] bool isFarFromAll(Position at) const {
        const std::int64_t middle = getBucketIndex(at);
        for (const std::int64_t row : {middle, middle - columnCount_, middle + columnCount_}) {
            for (const std::int64_t bucket : {row, row - 1, row + 1}) {
                for (const Position other : buckets_[static_cast<std::size_t>(bucket)]) {
                    if (getSquaredDistance(at, other) < spacing_ * spacing_) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
    void add(Position at) { buckets_[static_cast<std::size_t>(getBucketIndex(at))].push_back(at); }
    void remove(Position at) {
        std::erase(buckets_[static_cast<std::size_t>(getBucketIndex(at))], at);
    }

private:
    [[nodiscard]] std::int64_t getBucketIndex(Position at) const {
        const std::int64_t x = std::clamp(at.x, box_.min.x, box_.max.x) - box_.min.x;
        const std::int64_t y = std::clamp(at.y, box_.min.y, box_.max.y) - box_.min.y;
        return (((y / bucketSize_) + 1) * columnCount_) + (x / bucketSize_) + 1;
    }

    Box box_;
    std::int64_t spacing_;
    std::int64_t bucketSize_;
    std::int64_t columnCount_;
    std::vector<std::vector<Position>> buckets_;
};

/// Uses rejection sampling at low density. That saturates at about 60% of a hexagonal lattice's
/// density, so denser requests start from a lattice and jitter it.
class Scatterer {
public:
    Scatterer(const ScatterArea& area, std::size_t count, std::int64_t spacing, std::uint64_t seed)
        : coast_(area.coast), box_(getLandBounds(area)), count_(count), spacing_(spacing),
          random_(seed), grid_(box_, spacing, count + area.taken.size()) {
        for (const Position at : area.taken) {
            grid_.add(at);
        }
    }

    std::vector<Position> run() && {
        const double availableArea =
            static_cast<double>((box_.width() + spacing_) * (box_.height() + spacing_));
        const bool isSparse =
            static_cast<double>(count_) * static_cast<double>(spacing_ * spacing_) <
            availableArea * 0.6;
        std::vector<Position> samples = isSparse ? sampleByRejection() : std::vector<Position>();
        if (samples.size() == count_) {
            return samples;
        }
        for (const Position at : samples) {
            grid_.remove(at);
        }
        std::vector<Position> rows = fillLattice();
        if (rows.size() < count_) {
            return rows.size() < samples.size() ? samples : rows;
        }
        for (std::size_t i = 0; i < count_; ++i) {
            std::swap(rows[i], rows[i + (random_() % (rows.size() - i))]);
            grid_.add(rows[i]);
        }
        rows.resize(count_);
        jitter(rows);
        return rows;
    }

private:
    static Box getLandBounds(const ScatterArea& area) {
        Box box = area.coast ? Box::empty() : area.bounds;
        for (std::uint32_t land = 0; area.coast && land < area.coast->getLandCount(); ++land) {
            for (const Position corner :
                 {area.coast->getLandBounds(land).min, area.coast->getLandBounds(land).max}) {
                box.include({std::clamp(corner.x, area.bounds.min.x, area.bounds.max.x),
                             std::clamp(corner.y, area.bounds.min.y, area.bounds.max.y)});
            }
        }
        return box;
    }

    /// The standard's distributions differ between libraries.
    std::int32_t getRandomInteger(std::int64_t min, std::int64_t max) {
        return static_cast<std::int32_t>(
            min + static_cast<std::int64_t>(random_() % static_cast<std::uint64_t>(max - min + 1)));
    }
    [[nodiscard]] bool isFree(Position at) const {
        return box_.contains(at) && grid_.isFarFromAll(at) && (!coast_ || coast_->contains(at));
    }

    std::vector<Position> sampleByRejection() {
        std::vector<Position> samples;
        // A rejection at sea does not indicate saturation, so it has a lower weight.
        for (int rejectionCount = 0; samples.size() < count_ && rejectionCount < 300'000;) {
            const Position at{getRandomInteger(box_.min.x, box_.max.x),
                              getRandomInteger(box_.min.y, box_.max.y)};
            if (isFree(at)) {
                grid_.add(at);
                samples.push_back(at);
                rejectionCount = 0;
                throwIfCancelled();
            } else {
                rejectionCount += grid_.isFarFromAll(at) ? 1 : 1000;
            }
        }
        return samples;
    }

    /// Returns the hexagonal lattice, by rows or columns, with more free points. The step exceeds
    /// the spacing if that would give far more points than requested.
    [[nodiscard]] std::vector<Position> fillLattice() const {
        const double minStep = std::sqrt(static_cast<double>(box_.width() * box_.height()) /
                                         ((8.0 * static_cast<double>(count_)) + 1e5));
        const std::int64_t step = std::max(spacing_, static_cast<std::int64_t>(minStep));
        std::vector<Position> best;
        for (const bool isVertical : {false, true}) {
            const std::int64_t length = isVertical ? box_.height() : box_.width();
            const std::int64_t depth = isVertical ? box_.width() : box_.height();
            const std::int64_t shift = std::min(step / 2, length);
            const auto rowPitch =
                static_cast<std::int64_t>(std::ceil(std::sqrt((step * step) - (shift * shift))));
            std::vector<Position> rows;
            for (std::int64_t row = 0; row * rowPitch <= depth; ++row) {
                for (std::int64_t along = row % 2 * shift; along <= length; along += step) {
                    const Position at{
                        box_.min.x + static_cast<std::int32_t>(isVertical ? row * rowPitch : along),
                        box_.min.y +
                            static_cast<std::int32_t>(isVertical ? along : row * rowPitch)};
                    if (isFree(at)) {
                        rows.push_back(at);
                    }
                }
            }
            if (rows.size() > best.size()) {
                best = std::move(rows);
            }
        }
        return best;
    }

    void jitter(std::vector<Position>& positions) {
        const std::size_t roundCount =
            std::clamp<std::size_t>(1'000'000 / positions.size(), 10, 400);
        for (std::size_t round = 0; round < roundCount; ++round) {
            throwIfCancelled();
            const std::int64_t radius = round % 4 == 0 ? spacing_ : (spacing_ / 5) + 1;
            for (Position& at : positions) {
                const Position to{at.x + getRandomInteger(-radius, radius),
                                  at.y + getRandomInteger(-radius, radius)};
                grid_.remove(at);
                at = isFree(to) ? to : at;
                grid_.add(at);
            }
        }
    }

    const Coast* coast_;
    Box box_;
    std::size_t count_;
    std::int64_t spacing_;
    std::mt19937_64 random_;
    SpacingGrid grid_;
};

} // namespace

std::vector<Position> scatterPositions(const ScatterArea& area, std::size_t count,
                                       std::int64_t spacing, std::uint64_t seed) {
    // Exceeds any distance on the board. The minimum of 1 keeps positions distinct.
    const std::int64_t maxSpacing = std::int64_t{3} * maxCoordinate;
    return count == 0
               ? std::vector<Position>()
               : Scatterer(area, count, std::clamp<std::int64_t>(spacing, 1, maxSpacing), seed)
                     .run();
}

} // namespace hedgerow
