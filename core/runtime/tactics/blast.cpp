#include "core/runtime/tactics/blast.h"

#include "core/runtime/tactics/attack_search.h"
#include "core/runtime/tactics/cell_counts.h"

namespace hedgerow {

namespace {

/// Rings are symmetric, so each unit adds itself to the centres that would catch it.
class BlastCounter {
public:
    BlastCounter(const Board& board, Alliance alliance, int radius)
        : search_(board), alliance_(alliance), radius_(radius), enemies_(board.cellLimit()),
          allies_(board.cellLimit()) {}

    void add(const BoardUnit& unit) {
        CellCounts& counts = unit.alliance == alliance_ ? allies_ : enemies_;
        AttackPattern area(AttackRange{0, radius_});
        area.size = unit.size;
        for (const Cell centre : search_.listInRange(unit.cell, area)) {
            counts.add(centre);
        }
    }

    [[nodiscard]] Blast findBest(std::span<const Cell> centres) const {
        Blast best;
        for (const Cell centre : centres) {
            const std::uint32_t enemies = enemies_.at(centre);
            const std::uint32_t allies = allies_.at(centre);
            if (enemies > best.enemies || (enemies == best.enemies && allies < best.allies)) {
                best = {{}, enemies, allies};
            }
            if (enemies > 0 && enemies == best.enemies && allies == best.allies) {
                best.centres.push_back(centre);
            }
        }
        return best;
    }
    [[nodiscard]] Blast findBestAnywhere() const { return findBest(enemies_.cells()); }

private:
    AttackSearch search_;
    Alliance alliance_;
    int radius_;
    CellCounts enemies_;
    CellCounts allies_;
};

} // namespace

Blast findBestBlast(const Board& board, Alliance alliance, int radius) {
    BlastCounter counter(board, alliance, radius);
    for (const auto& [key, unit] : board.units()) {
        if (unit.isAlive()) {
            counter.add(unit);
        }
    }
    return counter.findBestAnywhere();
}

Blast findBestBlast(const Board& board, const BoardUnit& caster, int radius) {
    BlastCounter counter(board, caster.alliance, radius);
    const int maxRings = AttackPattern(caster).getMaxRings();
    const Depths nearby = Depths::rings(0, maxRings + caster.size - 1 + radius);
    for (const auto& [key, distance] : AreaSearch(board).unitsWithin(caster.cell, nearby)) {
        counter.add(board.units()[key]);
    }
    return counter.findBest(AttackSearch(board).cellsOf(caster));
}

} // namespace hedgerow
