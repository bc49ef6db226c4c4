#pragma once

#include "core/operations/fences.h"

#include <QString>

namespace hedgerow {

/// Where one or two more fences would close a pen, in the open or within a larger pen.
struct Leak {
    std::vector<DirectedEdge> gaps; ///< Facing out of the pen.
    std::uint32_t cellCount = 0;

    friend bool operator==(const Leak&, const Leak&) = default;
};

struct BandGraph;

/// Finds a level's leaks in bands of rows, so that an edit recomputes only the bands that it
/// touches.
class LeakAnalysis {
public:
    /// A Voronoi board is one band.
    explicit LeakAnalysis(const CompiledLevel& compiled, std::size_t rowsPerBand = 32);
    /// `previous` is of a level that differs only within `dirty`.
    LeakAnalysis(const CompiledLevel& compiled, const LeakAnalysis& previous,
                 std::span<const Extent> dirty);

    /// In the order of their first gaps. A passage gives one leak, at its mouth. An area of fewer
    /// than four cells counts only if it lacks a single fence and has one on the cell at the gap.
    [[nodiscard]] const std::vector<Leak>& leaks() const { return leaks_; }

private:
    void analyse(const CompiledLevel& compiled);

    std::size_t bandSize_; ///< In cells.
    std::vector<std::shared_ptr<const BandGraph>> bands_;
    std::vector<Leak> leaks_;
};

[[nodiscard]] inline std::vector<Leak> findLeaks(const CompiledLevel& compiled) {
    return LeakAnalysis(compiled).leaks();
}

/// Such as `1 fence would close 12 cells`.
[[nodiscard]] QString summariseLeak(const Leak& leak);
/// The summary, and the cells on both sides of each gap.
[[nodiscard]] QString describeLeak(const Level& level, const Leak& leak);

} // namespace hedgerow
