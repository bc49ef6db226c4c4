#include "core/runtime/tactics/threat.h"

#include "core/runtime/range_search.h"
#include "core/runtime/scratch_array.h"
#include "core/runtime/tactics/attack_search.h"

#include <mutex>

namespace hedgerow {

namespace {

/// Finds the cells that one unit threatens.
class ThreatSearch {
public:
    explicit ThreatSearch(const Board& board)
        : board_(board), ranges_(board), attacks_(board), isHit_(board.cellLimit()) {}

    /// Returns each cell once. Valid until the next call.
    std::span<const Cell> listThreatenedCells(const BoardUnit& unit) {
        for (const Cell cell : hit_) {
            isHit_[cell] = false;
        }
        hit_.clear();
        const auto isNew = [this](Cell cell) { return !isHit_[cell]; };
        const auto hit = [this](Cell cell) {
            isHit_[cell] = true;
            hit_.push_back(cell);
            return Visit::Continue;
        };
        const AttackPattern pattern(unit);
        if (!unit.attacksAfterMove) {
            attacks_.forEachTarget(unit.cell, pattern, isNew, hit);
            return hit_;
        }
        for (const Reach& destination : ranges_.listDestinations(unit)) {
            attacks_.forEachTarget(destination.cell, pattern, isNew, hit);
        }
        return hit_;
    }

private:
    const Board& board_;
    RangeSearch ranges_;
    AttackSearch attacks_;
    ScratchArray<bool> isHit_;
    std::vector<Cell> hit_;
};

} // namespace

std::vector<Cell> listThreatenedCells(const Board& board, const BoardUnit& unit) {
    ThreatSearch search(board);
    const std::span<const Cell> cells = search.listThreatenedCells(unit);
    return {cells.begin(), cells.end()};
}

Threats::Threats(const Board& board, Alliance threatened, const Crew& crew)
    : threatened_(threatened), counts_(board.cellLimit()) {
    count(board, [](const BoardUnit&) { return true; }, 1, crew);
}

void Threats::update(const Board& before, const Board& after,
                     const std::function<bool(const BoardUnit&)>& mayDiffer, const Crew& crew) {
    count(before, mayDiffer, -1, crew);
    count(after, mayDiffer, 1, crew);
}

void Threats::count(const Board& board, const std::function<bool(const BoardUnit&)>& filter,
                    int change, const Crew& crew) {
    std::vector<std::pair<Cell, const BoardUnit*>> enemies;
    for (const auto& [key, unit] : board.units()) {
        if (unit.isAlive() && unit.alliance != threatened_ && filter(unit)) {
            enemies.emplace_back(unit.cell, &unit);
        }
    }
    // Sorted by cell, so that each batch touches only the scratch memory of its area.
    std::ranges::sort(enemies);
    std::mutex countsMutex;
    crew.share(std::span(enemies), 500, [&](auto batch) {
        ThreatSearch search(board);
        for (const auto& [position, unit] : batch) {
            const std::span<const Cell> cells = search.listThreatenedCells(*unit);
            const std::scoped_lock lock(countsMutex);
            for (const Cell cell : cells) {
                counts_.edit(indexOf(cell)) += static_cast<std::uint32_t>(change);
            }
        }
    });
}

std::vector<Cell> Threats::cells() const {
    std::vector<Cell> cells;
    for (Cell cell{}; indexOf(cell) < counts_.size(); cell = cell + 1) {
        if (at(cell) != 0) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace hedgerow
