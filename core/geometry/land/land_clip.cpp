#include "core/geometry/land/land_clip.h"

#include "core/geometry/predicates.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <map>

namespace hedgerow {

namespace {

using Int256 = boost::multiprecision::int256_t;

struct Fraction {
    std::int64_t numerator;
    std::int64_t denominator; ///< Positive.

    [[nodiscard]] int compare(Fraction other) const {
        return getProductSumSign(numerator, other.denominator, -other.numerator, denominator, 0, 0);
    }
};

/// Homogeneous coordinates: the point is (x / w, y / w), in thousandths.
struct ExactPoint {
    Int256 x;
    Int256 y;
    Int256 w = 1; ///< Positive.

    static ExactPoint interpolate(const Coast::RingEdge& edge, Fraction t) {
        return {
            (Int256(edge.from.x) * t.denominator) + (Int256(edge.to.x - edge.from.x) * t.numerator),
            (Int256(edge.from.y) * t.denominator) + (Int256(edge.to.y - edge.from.y) * t.numerator),
            t.denominator};
    }
    static ExactPoint corner(const ExactSide& before, const ExactSide& side) {
        return {(Int256(before.c) * side.b) - (Int256(side.c) * before.b),
                (Int256(side.c) * before.a) - (Int256(before.c) * side.a),
                (before.a * side.b) - (side.a * before.b)};
    }

    /// Returns a negative value if this point precedes `other` along `side`.
    [[nodiscard]] int compare(const ExactPoint& other, const ExactSide& side) const {
        return side.b != 0 ? Int256((x * other.w) - (other.x * w)).sign() * (side.b < 0 ? 1 : -1)
                           : Int256((y * other.w) - (other.y * w)).sign() * (side.a > 0 ? 1 : -1);
    }
    /// Integer coordinates convert exactly.
    [[nodiscard]] Vec toRoundedVec() const {
        const auto divide = [this](const Int256& value) {
            const double remainder =
                Int256(value % w).convert_to<double>() / w.convert_to<double>();
            return (Int256(value / w).convert_to<double>() + remainder) / 1000;
        };
        return {divide(x), divide(y)};
    }
};

/// Weiler-Atherton clipping. The coast is clipped to the open cell, and each resulting chain's exit
/// is joined to the next entry along the cell's boundary. Tangent edges therefore need no special
/// case.
class LandClipper {
public:
    LandClipper(std::span<const ExactSide> sides, const Coast& coast)
        : sides_(sides), coast_(coast) {}

    CellShape clip(std::uint32_t land, const std::function<bool()>& isOnLand) {
        Box box = Box::empty();
        for (const ExactSide& side : sides_) {
            box.include(toPosition(side.approximate.from));
        }
        for (const std::uint32_t edgeIndex : coast_.findEdges(inflateBox(box, 1), land)) {
            clipEdge(edgeIndex);
        }
        if (clippedEdges_.empty() && collinearEdges_.empty()) {
            return isOnLand() ? CellShape{{getWholeBoundary()}} : CellShape();
        }
        const bool crossesBoundary = !events_.empty();
        addCornerEvents();
        for (std::size_t i = 0; i < events_.size(); ++i) {
            if (events_[i].kind == BoundaryEvent::Entry &&
                clippedEdges_.contains(events_[i].edge)) {
                traceFrom(i);
            }
        }
        // The remaining edges form complete rings. If all are holes, the boundary is on land.
        const bool isBoundaryOnLand =
            !crossesBoundary && (clippedEdges_.empty() ? isOnLand() : !containsOuterRing());
        while (!clippedEdges_.empty()) {
            followCoast(clippedEdges_.begin()->first, loops_.emplace_back());
        }
        if (isBoundaryOnLand) {
            CellLoop& boundary = loops_.emplace_back();
            for (std::size_t i = 0; i < events_.size(); ++i) {
                addBoundarySide(i, boundary);
            }
        }
        std::erase_if(loops_, [](const CellLoop& loop) { return loop.size() < 3; });
        return assembleShape(loops_);
    }

private:
    /// A point of the cell's boundary: a coast crossing or a vertex.
    struct BoundaryEvent {
        enum Kind : std::uint8_t { Entry, Exit, Corner };
        Kind kind;
        std::size_t side; ///< At a corner of the cell, the side that starts there.
        ExactPoint at;
        Vec approximate;
        std::uint32_t edge = 0;
        Position inward; ///< The direction of the coast edge into the cell.
    };
    struct Crossing {
        Fraction t;
        std::size_t side;
    };
    struct ClippedEdge {
        Vec start;
        bool exits;
    };

    [[nodiscard]] CellLoop getWholeBoundary() const {
        CellLoop boundary(sides_.size());
        std::ranges::transform(sides_, boundary.begin(), &ExactSide::approximate);
        return boundary;
    }
    [[nodiscard]] bool containsOuterRing() const {
        const std::uint32_t first = clippedEdges_.begin()->first;
        return first == 0 || coast_.edge(first - 1).land != coast_.edge(first).land;
    }
    [[nodiscard]] ExactPoint getSideStart(std::size_t side) const {
        return ExactPoint::corner(sides_[(side + sides_.size() - 1) % sides_.size()],
                                  sides_[side % sides_.size()]);
    }

    void clipEdge(std::uint32_t edgeIndex) {
        const Coast::RingEdge& edge = coast_.edge(edgeIndex);
        const Position step{edge.to.x - edge.from.x, edge.to.y - edge.from.y};
        std::optional<Crossing> entry;
        std::optional<Crossing> exit;
        bool isOutside = false;
        for (std::size_t i = 0; i < sides_.size(); ++i) {
            const ExactSide& side = sides_[i];
            const std::int64_t from = (side.a * edge.from.x) + (side.b * edge.from.y) - side.c;
            const std::int64_t to = (side.a * edge.to.x) + (side.b * edge.to.y) - side.c;
            const auto narrowInterval = [i](std::optional<Crossing>& limit, Fraction t,
                                            int direction) {
                const int order = limit ? t.compare(limit->t) * direction : 1;
                if (order > 0 || (order == 0 && limit->side + 1 == i)) {
                    limit = {t, i};
                }
            };
            if (from == 0 && to == 0 && (side.a * step.y) - (side.b * step.x) > 0) {
                collinearEdges_.emplace(i, edgeIndex);
            }
            if (from >= 0 && to >= 0) {
                isOutside = true;
            } else if (from >= 0) {
                narrowInterval(entry, {from, from - to}, 1);
            } else if (to >= 0) {
                narrowInterval(exit, {-from, to - from}, -1);
            }
        }
        if (isOutside || (entry && exit && entry->t.compare(exit->t) >= 0)) {
            return;
        }
        const auto addEvent = [&](BoundaryEvent::Kind kind, Crossing crossing, Position inward) {
            const ExactPoint at = ExactPoint::interpolate(edge, crossing.t);
            events_.push_back({kind, crossing.side, at, at.toRoundedVec(), edgeIndex, inward});
            return events_.back().approximate;
        };
        clippedEdges_[edgeIndex] = {entry ? addEvent(BoundaryEvent::Entry, *entry, step)
                                          : toVec(edge.from),
                                    exit.has_value()};
        if (exit) {
            addEvent(BoundaryEvent::Exit, *exit, {-step.x, -step.y});
        }
    }

    /// Also sorts all events along the boundary.
    void addCornerEvents() {
        for (std::size_t i = 0; i < sides_.size(); ++i) {
            const ExactPoint at = getSideStart(i);
            events_.push_back({BoundaryEvent::Corner, i, at, sides_[i].approximate.from});
        }
        for (const auto& [side, edgeIndex] : collinearEdges_) {
            for (const Position end : {coast_.edge(edgeIndex).from, coast_.edge(edgeIndex).to}) {
                const ExactPoint at{end.x, end.y};
                if (at.compare(getSideStart(side), sides_[side]) > 0 &&
                    at.compare(getSideStart(side + 1), sides_[side]) < 0) {
                    events_.push_back({BoundaryEvent::Corner, side, at, toVec(end)});
                }
            }
        }
        std::ranges::sort(events_, [this](const BoundaryEvent& one, const BoundaryEvent& other) {
            if (one.side != other.side) {
                return one.side < other.side;
            }
            if (const int order = one.at.compare(other.at, sides_[one.side]); order != 0) {
                return order < 0;
            }
            if (one.kind == BoundaryEvent::Corner || other.kind == BoundaryEvent::Corner) {
                return other.kind != BoundaryEvent::Corner && one.kind == BoundaryEvent::Corner;
            }
            return getOrientation({}, other.inward, one.inward) > 0;
        });
        for (std::size_t i = 0; i < events_.size(); ++i) {
            if (events_[i].kind == BoundaryEvent::Exit) {
                exits_[events_[i].edge] = i;
            }
        }
    }

    /// Appends the boundary from event `index` to the next event, unless they coincide.
    void addBoundarySide(std::size_t index, CellLoop& loop) const {
        const BoundaryEvent& from = events_[index];
        const BoundaryEvent& to = events_[(index + 1) % events_.size()];
        const ExactSide& side = sides_[from.side];
        if (from.side == to.side && from.at.compare(to.at, side) == 0) {
            return;
        }
        const auto [first, last] = collinearEdges_.equal_range(from.side);
        const bool isCoast = std::any_of(first, last, [&](const auto& entry) {
            const Coast::RingEdge& edge = coast_.edge(entry.second);
            return from.at.compare({edge.from.x, edge.from.y}, side) >= 0 &&
                   from.at.compare({edge.to.x, edge.to.y}, side) < 0;
        });
        loop.push_back({from.approximate, isCoast ? Cell::Outside : side.approximate.across});
    }

    /// Consumes edges until one exits the cell or the ring closes. Returns the last edge's index.
    std::uint32_t followCoast(std::uint32_t edgeIndex, CellLoop& loop) {
        for (;; edgeIndex = coast_.edge(edgeIndex).next) {
            const ClippedEdge clipped = clippedEdges_.extract(edgeIndex).mapped();
            loop.push_back({clipped.start});
            if (clipped.exits || !clippedEdges_.contains(coast_.edge(edgeIndex).next)) {
                return edgeIndex;
            }
        }
    }

    void traceFrom(std::size_t event) {
        CellLoop& loop = loops_.emplace_back();
        while (clippedEdges_.contains(events_[event].edge)) {
            event = exits_.at(followCoast(events_[event].edge, loop));
            do {
                addBoundarySide(event, loop);
                event = (event + 1) % events_.size();
            } while (events_[event].kind != BoundaryEvent::Entry);
        }
    }

    std::span<const ExactSide> sides_;
    const Coast& coast_;
    std::map<std::uint32_t, ClippedEdge> clippedEdges_;        ///< By edge index.
    std::multimap<std::size_t, std::uint32_t> collinearEdges_; ///< Edge indices by cell side.
    std::map<std::uint32_t, std::size_t> exits_;               ///< Event indices by edge index.
    std::vector<BoundaryEvent> events_;
    std::vector<CellLoop> loops_;
};

} // namespace

ExactSide ExactSide::makeBisector(Position site, Position neighbour, CellSide approximate) {
    const std::int64_t dx = neighbour.x - site.x;
    const std::int64_t dy = neighbour.y - site.y;
    return {2 * dx, 2 * dy, (dx * (neighbour.x + site.x)) + (dy * (neighbour.y + site.y)),
            approximate};
}

ExactSide ExactSide::makeBoundsSide(Box bounds, Segment segment) {
    const CellSide approximate{segment.from};
    const Vec middle = segment.getMidpoint() * 1000;
    return std::ranges::max(
        {ExactSide{1, 0, bounds.max.x, approximate}, ExactSide{0, 1, bounds.max.y, approximate},
         ExactSide{-1, 0, -bounds.min.x, approximate},
         ExactSide{0, -1, -bounds.min.y, approximate}},
        {}, [middle](const ExactSide& side) {
            return (static_cast<double>(side.a) * middle.x) +
                   (static_cast<double>(side.b) * middle.y) - static_cast<double>(side.c);
        });
}

CellShape clipToLand(std::span<const ExactSide> sides, const Coast& coast, std::uint32_t land,
                     const std::function<bool()>& isOnLand) {
    return sides.empty() ? CellShape() : LandClipper(sides, coast).clip(land, isOnLand);
}

} // namespace hedgerow
