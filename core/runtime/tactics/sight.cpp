#include "core/runtime/tactics/sight.h"
#include "core/runtime/lattice_metric.h"

#include <cmath>

namespace hedgerow {

namespace {

/// A fraction of the line's length, with `numerator` >= 0 and `denominator` > 0.
struct Fraction {
    std::int64_t numerator = 1;
    std::int64_t denominator = 1;
};

/// Compares exactly. The cross products need 128 bits, so near ties use Euclid's algorithm.
std::strong_ordering compareFractions(Fraction a, Fraction b) {
    const double left = static_cast<double>(a.numerator) * static_cast<double>(b.denominator);
    const double right = static_cast<double>(b.numerator) * static_cast<double>(a.denominator);
    if (std::abs(left - right) > left * 1e-14) {
        return left < right ? std::strong_ordering::less : std::strong_ordering::greater;
    }
    while (a.numerator / a.denominator == b.numerator / b.denominator) {
        const Fraction inverseRemainderA{a.denominator, a.numerator % a.denominator};
        const Fraction inverseRemainderB{b.denominator, b.numerator % b.denominator};
        if (inverseRemainderA.denominator == 0 || inverseRemainderB.denominator == 0) {
            return inverseRemainderA.denominator <=> inverseRemainderB.denominator;
        }
        a = inverseRemainderB;
        b = inverseRemainderA;
    }
    return a.numerator / a.denominator <=> b.numerator / b.denominator;
}

/// Traverses the cells along a line. On every board a cell is the area nearest to its site, so the
/// line leaves a cell at the first bisector that it crosses.
template <Topology T> class SightLine {
public:
    SightLine(const Board& board, const T& topology, std::span<const Cell> rim, Cell from, Cell to)
        : board_(board), topology_(topology), rim_(rim), from_(from), to_(to),
          origin_(topology.siteOf(from)), line_(origin_, topology.siteOf(to)) {}

    /// `perturbation` is 1 or -1: the side to which the line is offset infinitesimally.
    [[nodiscard]] bool isClear(int perturbation) const {
        for (Cell cell = from_; cell != to_;) {
            const Exit exit = findExit(cell, perturbation);
            if (exit.isBlockedByFence || (exit.cell != to_ && occludes(exit.cell))) {
                return false;
            }
            cell = exit.cell;
        }
        return true;
    }

private:
    struct Exit {
        Cell cell;
        bool isBlockedByFence = false;
        Fraction fraction;
    };

    [[nodiscard]] Exit findExit(Cell cell, int perturbation) const {
        const Position site = topology_.siteOf(cell);
        const SiteOffset here(origin_, site);
        Exit best{to_};
        const auto consider = [&](Cell other, bool isBlockedByFence) {
            const Position otherSite = topology_.siteOf(other);
            const SiteOffset step(site, otherSite);
            const SiteOffset there(origin_, otherSite);
            const Fraction fraction{getDotProduct<T>(there, there) - getDotProduct<T>(here, here),
                                    2 * getDotProduct<T>(step, line_)};
            if (fraction.denominator <= 0 || fraction.numerator < 0) {
                return;
            }
            const std::strong_ordering order = compareFractions(fraction, best.fraction);
            const SiteOffset bestStep(site, topology_.siteOf(best.cell));
            if (std::is_lt(order) ||
                (std::is_eq(order) &&
                 ((step.x * bestStep.y) - (step.y * bestStep.x)) * perturbation > 0)) {
                best = {other, isBlockedByFence, fraction};
            }
        };
        bool onRim = false;
        topology_.forEachSide(cell, [&](Side side) {
            if (IsGrid<T> || side.neighbour != Cell::Outside) {
                const EdgeFence fence = board_.fence(side.slot);
                consider(side.neighbour, fence && board_.ruleOf(fence).blocksSight);
            } else {
                onRim = true;
            }
        });
        for (const Cell other : onRim ? rim_ : std::span<const Cell>()) {
            consider(other, false);
        }
        return best;
    }

    /// Compares the cell's height with the line at the projection of the cell's site.
    [[nodiscard]] bool occludes(Cell cell) const {
        const Tile tile = board_.tile(cell);
        if (!board_.contains(cell) || board_.rulebook().terrainBlocksSight[indexOf(tile.terrain)]) {
            return true;
        }
        const int start = levelOf(board_.tile(from_).height);
        const int rise = levelOf(board_.tile(to_).height) - start;
        const std::int64_t squaredLength = getDotProduct<T>(line_, line_);
        const std::int64_t projection = std::clamp<std::int64_t>(
            getDotProduct<T>(SiteOffset(origin_, topology_.siteOf(cell)), line_), 0, squaredLength);
        return (levelOf(tile.height) - start - 1) * squaredLength > rise * projection;
    }

    const Board& board_;
    const T& topology_;
    std::span<const Cell> rim_;
    Cell from_;
    Cell to_;
    Position origin_;
    SiteOffset line_;
};

} // namespace

Sight::Sight(const Board& board) : board_(board) {
    if (std::holds_alternative<VoronoiTopology>(board.topology())) {
        board.forEachCell([&](Cell cell) {
            if (slotBetween(board.topology(), cell, Cell::Outside)) {
                rim_.push_back(cell);
            }
        });
    }
}

bool Sight::isClear(Cell a, Cell b) const {
    // The line between two Voronoi neighbours can miss their shared border.
    if (const auto slot = slotBetween(board_.topology(), a, b)) {
        const EdgeFence fence = board_.fence(*slot);
        return !fence || !board_.ruleOf(fence).blocksSight;
    }
    const auto trace = [&](const Topology auto& topology) {
        const SightLine line(board_, topology, rim_, std::min(a, b), std::max(a, b));
        return line.isClear(1) || line.isClear(-1);
    };
    return std::visit(trace, board_.topology());
}

} // namespace hedgerow
