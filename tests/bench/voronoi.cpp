#include "core/geometry/cell_diagram.h"
#include "tests/bench/bench.h"
#include "tests/bench/peers/peers.h"
#include "tests/support/random.h"

namespace hedgerow::bench {

namespace {

/// Each of our sides must be one of CGAL's. The converse holds but for sides that have no length
/// or are clipped away.
bool sameCells(const CellDiagram& ours, const PeerCells& peer) {
    for (std::uint32_t site = 0; site < peer.first.size(); ++site) {
        const auto across = std::span(peer.across).subspan(peer.first[site], peer.count[site]);
        const auto corners = std::span(peer.corners).subspan(peer.first[site], peer.count[site]);
        std::size_t sides = 0;
        bool clipped = false;
        bool known = true;
        ours.forEachBorder(Cell{site + 1}, [&](Cell other, Segment) {
            ++sides;
            clipped = clipped || other == Cell::Outside;
            known = known && (other == Cell::Outside ||
                              std::ranges::find(across, indexOf(other) - 1) != across.end());
        });
        if (!known || sides == 0) {
            return false;
        }
        const Ring outline = ours.getPolygons(Cell{site + 1})[0][0];
        const auto isOurs = [&](Vec corner) {
            return std::ranges::any_of(
                outline, [&](Vec own) { return Segment{own, corner}.length() < 1e-4; });
        };
        if (!clipped && !std::ranges::all_of(corners, isOurs)) {
            return false;
        }
    }
    return true;
}

void raceCells(Bench& bench, const QString& workload, std::size_t count, auto nextPosition) {
    std::set<Position> taken;
    std::vector<Site> sites;
    std::vector<Vec> places;
    Box bounds = Box::empty();
    while (sites.size() < count) {
        if (const Position at = nextPosition(); taken.insert(at).second) {
            sites.push_back({static_cast<Cell>(sites.size() + 1), at});
            places.push_back({at.x / 1000.0, at.y / 1000.0});
            bounds.include({at.x - 1000, at.y - 1000});
            bounds.include({at.x + 1000, at.y + 1000});
        }
    }
    std::optional<CellDiagram> ours;
    PeerCells peer;
    bench.race(
        "voronoi", QString("%1 points, %2").arg(count).arg(workload),
        [&] { ours.emplace(sites, bounds); }, {{"CGAL", [&] { peer = cgalCells(places); }}},
        [&] { return sameCells(*ours, peer); });
}

} // namespace

void benchVoronoi(Bench& bench) {
    test::Random random(bench.seed);
    const auto anywhere = [&] {
        return Position{random.between(0, 10'000'000), random.between(0, 10'000'000)};
    };
    raceCells(bench, "uniform", 100'000, anywhere);
    raceCells(bench, "uniform", 1'000'000, anywhere);

    std::vector<Position> towns(200);
    std::ranges::generate(towns, anywhere);
    raceCells(bench, "clustered", 100'000, [&] {
        const Position town = random.pick(towns);
        const int spread = random.between(1000, 100'000);
        return Position{town.x + random.between(-spread, spread),
                        town.y + random.between(-spread, spread)};
    });
    raceCells(bench, "lattice", 100'000, [&] {
        return Position{random.between(0, 399) * 1000, random.between(0, 249) * 1000};
    });
}

} // namespace hedgerow::bench
