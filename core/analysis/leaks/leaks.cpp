#include "core/analysis/leaks/leaks.h"

#include "core/analysis/leaks/band_graph.h"
#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/geometry/grid_geometry.h"
#include "core/model/labels.h"
#include "core/runtime/disjoint_sets.h"

namespace hedgerow {

namespace {

/// Returns the maximum index difference between two adjacent cells of a grid.
std::size_t getBandOverlap(const Level& level) {
    return level.grid() ? static_cast<std::size_t>(level.grid()->stride()) + 1 : 0;
}

/// Concatenates the graphs of `bands`, merging the nodes of their overlaps.
RegionGraph joinBands(std::span<const std::shared_ptr<const BandGraph>> bands) {
    std::vector<std::uint32_t> firstNode{0};
    for (const auto& band : bands) {
        firstNode.push_back(firstNode.back() +
                            static_cast<std::uint32_t>(band->graph.cellCounts.size()));
    }
    DisjointSets same(firstNode.back());
    for (std::size_t i = 1; i < bands.size(); ++i) {
        same.join(0, firstNode[i]);
        const std::vector<std::uint32_t>& tail = bands[i - 1]->tail;
        for (std::size_t cell = 0; cell < tail.size(); ++cell) {
            same.join(firstNode[i - 1] + tail[cell], firstNode[i] + bands[i]->head[cell]);
        }
    }
    const std::vector<std::uint32_t> nodeOf = std::move(same).takeLabels();
    RegionGraph whole{std::vector<std::uint32_t>(std::ranges::max(nodeOf) + 1)};
    for (std::size_t i = 0; i < bands.size(); ++i) {
        const auto nodes = std::span(nodeOf).subspan(firstNode[i]);
        const RegionGraph& part = bands[i]->graph;
        for (std::size_t node = 0; node < part.cellCounts.size(); ++node) {
            whole.cellCounts[nodes[node]] += part.cellCounts[node];
        }
        for (const auto& [a, b] : part.openings) {
            whole.openings.push_back({nodes[a], nodes[b]});
        }
    }
    return whole;
}

bool hasFenceOn(const Board& board, Cell cell) {
    bool found = false;
    board.forEachSide(cell, [&](Side side) { found = found || hasEnclosingFence(board, side); });
    return found;
}

} // namespace

LeakAnalysis::LeakAnalysis(const CompiledLevel& compiled, std::size_t rowsPerBand)
    : bandSize_(compiled.level().grid()
                    ? ((rowsPerBand * getBandOverlap(compiled.level()) / 64) + 1) * 64
                    : SIZE_MAX) {
    analyse(compiled);
}

LeakAnalysis::LeakAnalysis(const CompiledLevel& compiled, const LeakAnalysis& previous,
                           std::span<const Extent> dirty)
    : bandSize_(previous.bandSize_) {
    if (const GridShape* shape = compiled.level().grid()) {
        bands_ = previous.bands_;
        // A band reads walls up to this far from its own cells.
        constexpr int margin = 4;
        const auto bandAt = [&](int row) {
            return indexOf(shape->cellAt({0, std::clamp(row, -1, shape->height)})) / bandSize_;
        };
        for (const Extent area : dirty) {
            const auto [first, last] = GridGeometry(*shape).findCoordRange(area);
            for (std::size_t i = bandAt(first.y - margin); i <= bandAt(last.y + margin); ++i) {
                bands_[i] = nullptr;
            }
        }
    }
    analyse(compiled);
}

void LeakAnalysis::analyse(const CompiledLevel& compiled) {
    const std::size_t cellLimit = compiled.board().cellLimit();
    bands_.resize(((cellLimit - 1) / bandSize_) + 1);
    getCrew().forEach(bands_.size(), [&](std::size_t i) {
        if (const std::size_t first = i * bandSize_; !bands_[i]) {
            bands_[i] = std::make_shared<BandGraph>(compiled, first,
                                                    first + std::min(bandSize_, cellLimit - first),
                                                    getBandOverlap(compiled.level()));
        }
    });
    std::vector<DirectedEdge> openings;
    for (const auto& band : bands_) {
        openings.insert(openings.end(), band->openings.begin(), band->openings.end());
    }
    const auto getFacing = [&openings](SmallCut::DirectedEdge edge) {
        const DirectedEdge opening = openings[edge.opening];
        return edge.startsInside ? opening : DirectedEdge{opening.to, opening.from};
    };
    for (const SmallCut& cut : findSmallCuts(joinBands(bands_))) {
        Leak leak{{getFacing(cut.first)}, cut.cellCount};
        if (cut.second) {
            leak.gaps.push_back(getFacing(*cut.second));
            std::ranges::sort(leak.gaps, {}, &DirectedEdge::edge);
        }
        if (cut.cellCount >= minRoomCellCount || hasFenceOn(compiled.board(), leak.gaps[0].from)) {
            leaks_.push_back(std::move(leak));
        }
    }
    std::ranges::sort(leaks_, {}, [](const Leak& leak) { return leak.gaps[0].edge(); });
}

QString summariseLeak(const Leak& leak) {
    return AnalysisTr::tr("%n fence(s) would close %1", nullptr, static_cast<int>(leak.gaps.size()))
        .arg(AnalysisTr::tr("%n cell(s)", nullptr, static_cast<int>(leak.cellCount)));
}

QString describeLeak(const Level& level, const Leak& leak) {
    QStringList gaps;
    for (const DirectedEdge gap : leak.gaps) {
        gaps << AnalysisTr::tr("between %1 and %2")
                    .arg(formatCell(level, gap.from), formatCell(level, gap.to));
    }
    return QString("%1: %2").arg(summariseLeak(leak), gaps.join("; "));
}

} // namespace hedgerow
